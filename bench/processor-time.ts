/** The whole process's processor time, so that other work on the machine does not count. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timed<T>(work: () => T): { result: T; ms: number } {
  const began = processorMs();
  const result = work();
  return { result, ms: processorMs() - began };
}
