// Prints the time of each test file, slowest last, and the closing line, from vitest's JSON reports.
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

const paths = process.argv.slice(2);
const found = paths.filter(existsSync);
const reports = found.map((path) => JSON.parse(readFileSync(path, 'utf8')));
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
const secondsOf = ({ startTime, endTime }) => (endTime - startTime) / 1000;
for (const [i, report] of reports.entries()) {
  console.log(`\nSeconds for each file in ${basename(found[i], '.json')}:`);
  for (const file of report.testResults.toSorted((a, b) => secondsOf(a) - secondsOf(b)))
    console.log(secondsOf(file).toFixed(1).padStart(7), file.name.replace(/^.*\/test\//, 'test/'));
}
console.log(`${total('numPassedTests')} passed, ${failed} failed${skipped}`);
