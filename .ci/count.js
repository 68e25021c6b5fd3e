// Prints the closing line from vitest's JSON reports.
import { readFileSync } from 'node:fs';

const reports = process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const total = (field) => reports.reduce((sum, report) => sum + report[field], 0);
const failedOutsideTests = reports
  .flatMap((report) => report.testResults)
  .filter(
    (file) => file.status === 'failed' && file.assertionResults.every(({ status }) => status !== 'failed'),
  );
const failed = total('numFailedTests') + failedOutsideTests.length;
const skipped = total('numPendingTests') > 0 ? `, ${total('numPendingTests')} skipped` : '';
console.log(`${total('numPassedTests')} passed, ${failed} failed${skipped}`);
