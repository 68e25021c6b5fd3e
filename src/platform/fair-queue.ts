import { LRUCache } from 'lru-cache';

/** Who wants a task done. Outside a server, a person counts as a server of their own. */
export interface Asker {
  readonly userId: string;
  readonly serverId: string | null;
}

/** The most tasks, running or waiting, that each may have. */
export interface Bounds {
  readonly person: number;
  readonly server: number;
  readonly everybody: number;
}

/** A task was refused and not begun. `whose` names the bound that it would have passed. */
export class Busy extends Error {
  constructor(readonly whose: keyof Bounds) {
    super(`Too many tasks are waiting (${whose})`);
  }
}

export interface FairQueueOptions<Result> {
  readonly bounds: Bounds;
  readonly concurrency?: number;
  /** Keeps results by their key. */
  readonly cache?: LRUCache.Options<string, Result, unknown>;
}

interface Task {
  readonly userId: string;
  readonly server: string;
  /** Null once it runs. */
  start: (() => void) | null;
}

/** The queue of one kind of heavy work. Servers take turns, and so do the people of a server. */
export class FairQueue<Result extends NonNullable<unknown>> {
  readonly #done: LRUCache<string, Result> | undefined;
  readonly #unfinished = new Map<string, Promise<Result>>();
  /** By server and then by person, each in the order of their turns. */
  readonly #servers = new Map<string, Map<string, Task[]>>();

  constructor(private readonly options: FairQueueOptions<Result>) {
    this.#done = options.cache && new LRUCache(options.cache);
  }

  known(key: string): Result | undefined {
    return this.#done?.get(key);
  }

  drop(key: string): void {
    this.#done?.delete(key);
  }

  /**
   * All who ask for one `key` share one run of `work`, and only the first is charged for it. Without an asker the task
   * is one that everybody waits for, so it starts at once. Fails with `Busy`, or as `work` does.
   */
  async run(key: string, asker: Asker | null, work: () => Promise<Result>): Promise<Result> {
    const shared = this.known(key) ?? this.#unfinished.get(key);
    if (shared !== undefined) return shared;
    const running = asker ? this.#inTurn(asker, work) : work();
    this.#unfinished.set(key, running);
    try {
      const result = await running;
      this.#done?.set(key, result);
      return result;
    } finally {
      this.#unfinished.delete(key);
    }
  }

  /** Throws `Busy` at once, so that nobody else comes to share a refusal. */
  #inTurn({ userId, serverId }: Asker, work: () => Promise<Result>): Promise<Result> {
    const task: Task = { userId, server: serverId ?? userId, start: null };
    this.#checkBounds(task);
    const people = this.#servers.get(task.server) ?? new Map<string, Task[]>();
    this.#servers.set(task.server, people.set(userId, [...(people.get(userId) ?? []), task]));
    const turn = new Promise<void>((resolve) => {
      task.start = resolve;
    });
    this.#startNext();
    return turn.then(work).finally(() => {
      this.#sendToBack(task, (other) => other !== task);
      this.#startNext();
    });
  }

  #checkBounds({ userId, server }: Task): void {
    const { bounds } = this.options;
    const tasks = this.#tasks();
    if (tasks.filter((task) => task.userId === userId).length >= bounds.person) throw new Busy('person');
    if (tasks.filter((task) => task.server === server).length >= bounds.server) throw new Busy('server');
    if (tasks.length >= bounds.everybody) throw new Busy('everybody');
  }

  #startNext(): void {
    const tasks = this.#tasks();
    const next = tasks.find(({ start }) => start);
    if (!next || tasks.filter(({ start }) => !start).length >= (this.options.concurrency ?? 1)) return;
    next.start?.();
    next.start = null;
    this.#sendToBack(next, () => true);
  }

  /** It is called again when a task ends, so that those who came meanwhile go first. */
  #sendToBack({ server, userId }: Task, stays: (task: Task) => boolean): void {
    const people = this.#servers.get(server) ?? new Map<string, Task[]>();
    const left = people.get(userId)?.filter(stays) ?? [];
    people.delete(userId);
    this.#servers.delete(server);
    if (left.length > 0) people.set(userId, left);
    if (people.size > 0) this.#servers.set(server, people);
  }

  #tasks(): Task[] {
    return [...this.#servers.values()].flatMap((people) => [...people.values()].flat());
  }
}
