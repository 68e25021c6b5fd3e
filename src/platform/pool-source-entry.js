// The entry point of a pool's threads in a checkout, where the worker modules are TypeScript. Compiled code
// never loads it.
import { register } from 'tsx/esm/api';

register();

const modules = new Map();

// Rethrown as a plain Error, because the loader's own errors lose their message on the way to the main thread.
const load = (href) => import(href).catch((error) => Promise.reject(new Error(error.message)));

export async function work({ href, task }) {
  if (!modules.has(href)) modules.set(href, await load(href));
  return modules.get(href).work(task);
}
