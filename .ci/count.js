// Prints the closing line from vitest's JSON reports.
import { existsSync, readFileSync } from 'node:fs';

const paths = process.argv.slice(2);
const reports = paths.filter(existsSync).map((path) => JSON.parse(readFileSync(path, 'utf8')));
// A run that left no report never got to its tests, and counts as one failure.
const failedToRun = paths.length - reports.length;
const total = (field) => reports.reduce((sum, report) => sum + report[field], 0);
const failedOutsideTests = reports
  .flatMap((report) => report.testResults)
  .filter(
    (file) => file.status === 'failed' && file.assertionResults.every(({ status }) => status !== 'failed'),
  );
const failed = total('numFailedTests') + failedOutsideTests.length + failedToRun;
const skipped = total('numPendingTests') > 0 ? `, ${total('numPendingTests')} skipped` : '';
console.log(`${total('numPassedTests')} passed, ${failed} failed${skipped}`);
