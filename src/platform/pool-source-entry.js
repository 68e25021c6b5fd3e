// The entry point of a pool's threads in a checkout, where the worker module is TypeScript. Compiled code
// never loads it.
import { Piscina } from 'piscina';
import { register } from 'tsx/esm/api';

let loading;

function load() {
  register();
  // Rethrown as a plain Error, because the loader's own errors lose their message on the way to the main
  // thread.
  return import(Piscina.workerData).catch((error) => Promise.reject(new Error(error.message)));
}

export async function work(task) {
  loading ??= load();
  return (await loading).work(task);
}
