// A script for ecosystem.config.js, which pm2 loads with `require` and which therefore cannot import TypeScript.
import { UserError } from '../user-error.ts';
import { planProcesses } from './processes.ts';

try {
  console.log(JSON.stringify(planProcesses(process.env, process.cwd())));
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = error.exitCode;
}
