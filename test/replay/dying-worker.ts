export function work() {
  process.exit(1);
}
