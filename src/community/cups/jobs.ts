import { type JobType, jobType } from '../../platform/jobs/job.ts';

// The subject of each is a cup's id. Each looks at the stored cup, so repeating one is harmless.

/** Does what the cup's timer was set for. */
export const CUP_TIMER = jobType('cup-timer');
/** Pauses, resumes, finishes or closes the cup's open matches. */
export const STEER_TABLES = jobType('cup-steer');
/** Finds a thread for each table that waits for its match. */
export const OPEN_TABLES = jobType('cup-tables');
/** Brings the cup's messages up to date. */
export const SHOW_CUP = jobType('cup-show');
/** Deletes the system lines of new threads, which would bury the cup's message. */
export const DELETE_THREAD_LINES: JobType = { ...jobType('cup-thread-lines'), isPaced: true };
/** Archives the threads that no table uses any more, since a server can have only so many active ones. */
export const ARCHIVE_THREADS: JobType = { ...jobType('cup-archive'), isPaced: true };
/** Lets the matches of a cup that was set aside play on, since nothing else would end their pause. */
export const RELEASE_TABLES = jobType('cup-release');
