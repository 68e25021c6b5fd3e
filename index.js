// The same as `booty-hunter start`, for hosting panels, which run one file with no arguments.
process.argv.splice(2, 0, 'start');
import('./bin/booty-hunter.js');
