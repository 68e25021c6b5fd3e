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

/** Made-up members who fill a cup and play their own turns, so that one person can try a whole cup. */
export class Crowd {
  readonly #users: readonly User[];
  /** By channel: cancels the tap that somebody there is about to make. */
  readonly #thinking = new Map<string, () => void>();
  readonly #taps = new Set<Promise<unknown>>();
  /** By the id of a cup's Join button: how many have tapped it. */
  readonly #joined = new Map<string, number>();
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

  #look(channelId: string): void {
    if (this.#thinking.has(channelId) || !this.#turnIn(channelId)) return;
    const cancel = this.clock.after(THINKING_MS, () => {
      this.#thinking.delete(channelId);
      const turn = this.#turnIn(channelId);
      const move = turn && chooseMove(turn.board, turn.user);
      if (!move) return;
      // A tap that fails is made again at the channel's next change, such as the bot's reminder.
      const tap = this.standIn.click(turn.user, turn.board, move).catch(() => {});
      this.#taps.add(tap);
      void tap.then(() => this.#taps.delete(tap));
    });
    this.#thinking.set(channelId, cancel);
  }

  #turnIn(channelId: string): { board: Message; user: User } | undefined {
    const channel = this.channels().find(({ id }) => id === channelId);
    const board =
      channel && this.standIn.messages(channel).findLast((message) => movesOn(message).length > 0);
    const user = board && awaitedOn(board, this.#users);
    return board && user && { board, user };
  }
}

/** The one of these users whom a board's first line names or pings. Their names must be plain and short. */
export function awaitedOn(board: Message, users: readonly User[]): User | undefined {
  const [turnLine = ''] = board.content.split('\n');
  return users.find(({ id, name }) => turnLine.includes(`<@${id}>`) || turnLine.includes(` ${name} `));
}
