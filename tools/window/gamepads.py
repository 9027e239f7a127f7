"""Turns the buttons and the left stick of any gamepad that SDL knows into contacts."""

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from ..models.controls import GAMEPAD_CONTACTS, Controls

_BUTTONS = {getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"): name for name in GAMEPAD_CONTACTS}
_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_FULL_TILT = 32_767


class Gamepads:
    """The gamepads that are plugged in. Unplugging one pauses the game."""

    def __init__(self, controls: Controls) -> None:
        controller.init()
        self._controls = controls
        self._open: list[controller.Controller] = []

    def handle(self, event: Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [gamepad for gamepad in self._open if gamepad.attached()]
            self._controls.pause()
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            source = ("button", event.instance_id, event.button)
            self._controls.gamepad_down(source, _BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._controls.let_go(("button", event.instance_id, event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            source = ("axis", event.instance_id, event.axis)
            self._controls.tilt(source, _AXES.index(event.axis), event.value / _FULL_TILT)
