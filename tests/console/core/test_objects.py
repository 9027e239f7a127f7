"""What core/objects.py does, on real CircuitPython."""

from support.runtimes.emulator import emulated
from support.runtimes.micropython import firmware

PROGRAM = """
import gc
from objects import free_constructors, grow_tables

def gained(change, part):
    gc.collect()
    before = gc.mem_alloc()
    change(part)
    gc.collect()
    return gc.mem_alloc() - before

scope = {}
exec("class A:\\n def __init__(self):\\n" + "  self.n = 1234\\n" * 100 + "class B(A): pass", scope)
parts = [scope["B"]() for _ in range(2)]
for count, part in zip((29, 24), parts):
    for i in range(1, count):
        setattr(part, "n%d" % i, i)
grow_tables(parts[1])  # The first call makes the names.
print("Gained", *[gained(grow_tables, part) for part in parts], gained(free_constructors, parts[0]))
print("Kept", len(parts[0].__dict__), parts[0].n28)
"""


def test_only_a_full_table_grows_and_an_inherited_constructor_is_freed():
    (source,) = firmware("lib/console/core/objects.py").values()
    with emulated(files={"code.py": PROGRAM.encode(), "objects.py": source}, boot=False) as pico:
        printed = pico.wait_for("Code done running")
    full, roomy, freed = map(int, printed.partition("Gained")[2].split()[:3])
    assert (full > 0, roomy, freed < -500) == (True, 0, True), printed
    assert "Kept 29 28" in printed
