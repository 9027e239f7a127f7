// The part of MicroPython's JavaScript interface that the page uses.

export interface MicroPython {
  FS: {
    makedev(major: number, minor: number): number;
    registerDevice(
      device: number,
      operations: {
        write(
          stream: unknown,
          memory: Int8Array<ArrayBuffer>,
          offset: number,
          length: number,
        ): number;
      },
    ): void;
    mkdev(path: string, device: number): void;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, data: Uint8Array): void;
  };
  // biome-ignore lint/suspicious/noExplicitAny: a Python module can have any member.
  pyimport(name: string): any;
}

export function loadMicroPython(options: {
  heapsize: number;
  pystack: number;
  url: string;
}): Promise<MicroPython>;
