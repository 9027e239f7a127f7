// Runs the job on standard input, {files, steps, heap}, under the MicroPython that the argument names.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";

// The collector takes any word for a pointer, and pixels and tables are full of words that look like
// low addresses. A huge call stack, which is never touched, moves the heap away from those.
const HEAP_ADDRESS = 0x1d800000;

const { files, steps, heap } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(pathToFileURL(process.argv[2]));
const python = await loadMicroPython({
  heapsize: heap,
  pystack: HEAP_ADDRESS / 4,
  stdout: (line) => process.stdout.write(line + "\n"),
  stderr: (line) => process.stderr.write(line + "\n"),
});
for (const [path, data] of Object.entries(files)) {
  python.FS.mkdirTree(posix.dirname(path));
  python.FS.writeFile(path, Buffer.from(data, "base64"));
}
try {
  for (const step of steps) python.runPython(step);
} catch (error) {
  process.stderr.write(error.message + "\n");
  process.exitCode = 1;
}
