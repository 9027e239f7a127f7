"""The buttons on real CircuitPython, where the scan can interrupt anything."""

from support.runtimes.emulator import emulated

# It comes to the queue at every phase of the scan, and prints each key's state as it changes.
PROGRAM = """
    import random, microcontroller, supervisor
    from hw.handheld import Handheld

    buttons = Handheld().buttons
    random.seed(1)
    while True:
        while buttons.poll(supervisor.ticks_ms()):
            pass
        if supervisor.runtime.serial_bytes_available:
            input()
            print("down", buttons.down, "end")
        microcontroller.delay_us(random.randrange(3000))
"""


def test_scans_that_interrupt_the_reading_of_the_queue_lose_no_event():
    with emulated(PROGRAM) as pico:
        pico.skips_idle = False  # Every frame is a chance for a scan to come in the middle.
        for _ in range(8):
            for ms in range(500):
                for key in ("left", "right", "up"):
                    (pico.release if ms % 2 else pico.press)(key, after_us=1000 * ms)
            pico.wait(520)
            pico.press("drop")
            pico.wait(20)
            pico.send(b"\r")
            assert "down 16 end" in pico.wait_for("end")
            pico.release("drop")
