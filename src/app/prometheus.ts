import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Metrics } from '../platform/metrics.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];

export interface MatchCounts {
  readonly open: number;
  readonly overdue: number;
}

/** The bot's Prometheus metrics, with prom-client's own for memory, CPU and event-loop delay. */
export class PrometheusMetrics implements Metrics {
  readonly #registry = new Registry();
  readonly #acknowledge = this.#histogram('acknowledge', 'From an interaction arriving to its first answer');
  readonly #picture = this.#histogram('picture', 'From a click arriving to its board being sent');
  readonly #render = this.#histogram('render', 'Drawing and encoding a board');
  readonly #think = this.#histogram('think', "A computer player's decision, its wait included", ['level']);
  readonly #errors = new Counter({
    ...this.#about('discord_errors_total', "Failed requests, by Discord's error code or the HTTP status"),
    labelNames: ['code'],
  });
  readonly #changes = new Counter({
    ...this.#about('match_changes_total', 'Stored changes of matches, by the kind of match'),
    labelNames: ['kind'],
  });
  readonly #skipped = new Counter(
    this.#about('pictures_skipped_total', 'Boards sent as text under overload'),
  );
  readonly #open = new Gauge(this.#about('open_matches', 'Lobbies, matches and runs that are open'));
  readonly #overdue = new Gauge(this.#about('overdue_deadlines', 'Timers that are over 5 s late'));

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  acknowledged = (ms: number) => this.#acknowledge.observe(ms / 1000);
  pictureSent = (ms: number) => this.#picture.observe(ms / 1000);
  pictureRendered = (ms: number) => this.#render.observe(ms / 1000);
  pictureSkipped = () => this.#skipped.inc();
  computerDecided = (ms: number, level: string) => this.#think.observe({ level }, ms / 1000);
  matchChanged = (kind: string) => this.#changes.inc({ kind });
  discordError = (code: string) => this.#errors.inc({ code });

  get contentType(): string {
    return this.#registry.contentType;
  }

  /** Without counts, as when the database is unavailable, the two gauges are NaN rather than stale. */
  text(matchCounts: MatchCounts | null): Promise<string> {
    this.#open.set(matchCounts?.open ?? Number.NaN);
    this.#overdue.set(matchCounts?.overdue ?? Number.NaN);
    return this.#registry.metrics();
  }

  #about(name: string, help: string) {
    return { name: `booty_${name}`, help, registers: [this.#registry] };
  }

  #histogram(name: string, help: string, labelNames: string[] = []) {
    return new Histogram({ ...this.#about(`${name}_seconds`, help), labelNames, buckets: SECONDS });
  }
}
