/** Uses one of the core's handles, and then gives its memory back. */
export function freeing<Handle extends { free(): void }, T>(
  handle: Handle,
  use: (handle: Handle) => T,
): T {
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}
