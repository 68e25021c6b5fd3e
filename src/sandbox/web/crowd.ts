import { ButtonStyle } from 'discord-api-types/v10';
import type { Clock } from '../../platform/clock.ts';
import type { Channel, Message, StandIn, User } from '../model.ts';

const NAMES = [
  'Vole',
  'Wren',
  'Toad',
  'Lynx',
  'Crow',
  'Mole',
  'Stoat',
  'Otter',
  'Heron',
  'Shrew',
  'Pike',
  'Finch',
  'Boar',
  'Gecko',
  'Bat',
];
const JOINING_AT_ONCE = 5;
const THINKING_MS = 700;

const buttonsOn = (message: Message) =>
  message.components.flatMap(({ components }) =>
    components.flatMap((part) => ('custom_id' in part && 'style' in part && !part.disabled ? part : [])),
  );

const movesOn = (message: Message) =>
  buttonsOn(message).filter(({ custom_id }) => custom_id.startsWith('play:'));

/** The button that backs the plan in a message's picture, which is the top one. */
const backingOn = (message: Message) =>
  buttonsOn(message).find(({ custom_id }) => custom_id.startsWith('run-back:'))?.custom_id;
/** The match that a button's id names. */
const matchOf = (customId: string) => customId.split(':')[1] ?? '';

interface Tap {
  readonly user: User;
  readonly message: Message;
  readonly customId: string;
}

/** Heads up for a coin and down with one, and avoids red arrows. It goes by what the message says, as a person would. */
function chooseMove(board: Message, { name }: User): string | undefined {
  const sentences = board.attachments[0]?.description?.split('. ') ?? [];
  const hasCoin = sentences.some(
    (sentence) => sentence.startsWith(`${name} `) && /coin|érmét/.test(sentence),
  );
  const scored = movesOn(board).map(({ custom_id, style, ...button }) => {
    const row = Number(/\d+/.exec('label' in button ? (button.label ?? '') : '')?.[0] ?? 0);
    return {
      custom_id,
      score: (hasCoin ? -row : row) - (style === ButtonStyle.Danger ? 100 : 0) + Math.random(),
    };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.custom_id;
}

/** Made-up members who play their turns in a cup and back the plans of a run, so that one person can try both. */
export class Crowd {
  readonly #users: readonly User[];
  /** By channel: cancels the tap that somebody there is about to make. */
  readonly #thinking = new Map<string, () => void>();
  readonly #taps = new Set<Promise<unknown>>();
  /** By the id of a cup's Join button: how many have tapped it. */
  readonly #joined = new Map<string, number>();
  /** By run: how many take part in it, and how many of them have backed each plan, by its button's id. */
  readonly #runs = new Map<string, { members: number; backers: Map<string, number> }>();
  #unsubscribe = () => {};

  constructor(
    private readonly standIn: StandIn,
    private readonly clock: Clock,
    private readonly channels: () => Channel[],
  ) {
    // The ids are fixed because the bot's database remembers them from one run to the next.
    this.#users = NAMES.map((name, index) => standIn.addUser({ id: `1300000000000001${10 + index}`, name }));
  }

  /** Call it once the bot is ready. */
  start(): void {
    this.#unsubscribe = this.standIn.subscribe((channelId) => this.#look(channelId));
    for (const { id } of this.channels()) this.#look(id);
  }

  stop(): void {
    this.#unsubscribe();
    for (const cancel of this.#thinking.values()) cancel();
  }

  /** Waits until the bot has acknowledged the taps made so far. */
  async whenAnswered(): Promise<void> {
    await Promise.all(this.#taps);
  }

  /** False if the channel has no cup with a Join button. */
  async joinCupIn(channel: Channel): Promise<boolean> {
    const joinIdOn = (message: Message) =>
      buttonsOn(message).find(({ custom_id }) => custom_id.startsWith('cup-join:'))?.custom_id;
    const message = this.standIn.messages(channel).findLast(joinIdOn);
    const id = message && joinIdOn(message);
    if (!id) return false;
    const joined = this.#joined.get(id) ?? 0;
    this.#joined.set(id, joined + JOINING_AT_ONCE);
    for (const user of this.#users.slice(joined, joined + JOINING_AT_ONCE))
      await this.standIn.click(user, message, id);
    return true;
  }

  /** False if the channel has no run with a Propose button. */
  joinRunIn(channel: Channel): boolean {
    const propose = this.standIn
      .messages(channel)
      .flatMap(buttonsOn)
      .findLast(({ custom_id }) => custom_id.startsWith('propose:'));
    if (!propose) return false;
    const id = matchOf(propose.custom_id);
    const { members = 0, backers = new Map() } = this.#runs.get(id) ?? {};
    this.#runs.set(id, { members: members + JOINING_AT_ONCE, backers });
    this.#look(channel.id);
    return true;
  }

  #look(channelId: string): void {
    if (this.#thinking.has(channelId) || !this.#nextTapIn(channelId)) return;
    const cancel = this.clock.after(THINKING_MS, () => {
      this.#thinking.delete(channelId);
      const next = this.#nextTapIn(channelId);
      if (!next) return;
      const { user, message, customId } = next;
      const backers = this.#runs.get(matchOf(customId))?.backers;
      backers?.set(customId, (backers.get(customId) ?? 0) + 1);
      // A move that fails is made again at the channel's next change, such as the bot's reminder.
      const tap = this.standIn.click(user, message, customId).catch(() => {});
      this.#taps.add(tap);
      void tap.then(() => this.#taps.delete(tap));
    });
    this.#thinking.set(channelId, cancel);
  }

  #nextTapIn(channelId: string): Tap | undefined {
    const channel = this.channels().find(({ id }) => id === channelId);
    const messages = channel ? this.standIn.messages(channel) : [];
    return this.#moveIn(messages) ?? this.#backingIn(messages);
  }

  #moveIn(messages: readonly Message[]): Tap | undefined {
    const message = messages.findLast((one) => movesOn(one).length > 0);
    const user = message && awaitedOn(message, this.#users);
    const customId = user && chooseMove(message, user);
    return customId ? { user, message, customId } : undefined;
  }

  #backingIn(messages: readonly Message[]): Tap | undefined {
    const message = messages.findLast(backingOn);
    const customId = message && backingOn(message);
    const run = customId && this.#runs.get(matchOf(customId));
    const user = run && this.#users.slice(0, run.members)[run.backers.get(customId) ?? 0];
    return user ? { user, message, customId } : undefined;
  }
}

/** The one of these users whom a board's first line names or pings. Their names must be plain and short. */
export function awaitedOn(board: Message, users: readonly User[]): User | undefined {
  const [turnLine = ''] = board.content.split('\n');
  return users.find(({ id, name }) => turnLine.includes(`<@${id}>`) || turnLine.includes(` ${name} `));
}
