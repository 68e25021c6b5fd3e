import { setTimeout as pause } from 'node:timers/promises';
import { pick } from '../../src/engine/random.ts';
import { buttonsOf } from '../support/table.ts';
import { idsOn, isPlans, isRunBoard } from './channel.ts';

export const VOTE_SECONDS = 60;
/** A run is ended after so many actions, to make room for the next sign-up. */
const LONGEST_RUN = 20;
const MOST_TRIES = 3;
/** A ballot that is still open so many steps after the last vote is split. */
const PATIENCE = 40;

const idsOf = (message, verb) =>
  (message ? buttonsOf(message) : []).flatMap(({ custom_id, disabled }) =>
    !disabled && custom_id?.startsWith(`${verb}:`) ? custom_id : [],
  );

/** Whether a voter's own board says that this cast has counted. */
function acknowledges(board, { kind, matchId, version, number }) {
  if (kind === 'post') return board.content.includes('Your plan is posted');
  if (kind === 'back') return new RegExp(`You back(ed)? plan ${number}\\b`).test(board.content);
  const isSameBallot = idsOn(board).some((id) => id.startsWith(`vote:${matchId}:${version}:`));
  return isSameBallot && board.content.includes('Your vote');
}

/**
 * An organiser, three voters and a follower, who sign up for run after run in one channel, and talk there. In each
 * ballot one voter goes their own way, and the other two agree on an arrow or a plan.
 */
export class RunGroup {
  /** Every arrow, post and backing that was sent, and whether the bot said that it had counted. */
  casts = [];
  /** What else the bot has confirmed: joins and starts by sign-up, and follows by run. */
  joins = [];
  starts = [];
  follows = [];
  hasSeenPlanPlayed = false;
  #ballot = null;

  constructor({ standIn, server, shard, botStatus, random, cues }) {
    Object.assign(this, { standIn, server, shard, botStatus, random, cues });
    this.channel = standIn.addChannel(server);
    this.organiser = standIn.addUser({ name: 'Stoat', moderator: true });
    this.follower = standIn.addUser({ name: 'Heron' });
    this.voters = ['Fox', 'Owl', 'Newt'].map((name) => standIn.addUser({ name }));
  }

  /** To be called as each request of the bot's takes effect. */
  noteRequest({ method, path, body }) {
    const channelId = method === 'POST' && /^\/channels\/(\d+)\/messages$/.exec(path)?.[1];
    if (!channelId) return;
    const isHere = channelId === this.channel.id;
    const isCall = isHere
      ? body?.content?.includes('you joined has started')
      : channelId === this.standIn.chatWith(this.follower)?.id;
    if (isCall) this.cues.emit('calling', this.shard);
    else if (isHere) this.cues.emit('posting', this.shard);
  }

  /** To be called whenever the channel changes. */
  onChannelChange() {
    this.hasSeenPlanPlayed ||= /That was .*'s plan/.test(this.#board()?.content ?? '');
    for (const voter of this.voters) {
      const cast = this.casts.findLast(({ userId }) => userId === voter.id);
      const board = cast && !cast.isAcknowledged && this.#ownMessage(voter);
      if (!board || !acknowledges(board, cast)) continue;
      cast.isAcknowledged = true;
      this.cues.emit('counting', this.shard);
    }
  }

  async play() {
    while (await this.botStatus.whenOnline()) {
      await this.#step();
      await pause(100 + this.random(200));
    }
  }

  #board() {
    return this.standIn.messages(this.channel).findLast(isRunBoard);
  }

  #ownMessage(user) {
    return this.standIn.messages(this.channel, user).findLast(({ privateTo }) => privateTo);
  }

  /** Gives the bot's answer, or nothing if it was killed first. */
  async #send(interact) {
    if (this.botStatus.over) return null;
    let answer = null;
    const interaction = interact().then((answered) => {
      answer = answered;
    });
    await this.botStatus.waitForAnswer('run', interaction);
    return answer;
  }

  #command(name, options = {}) {
    return this.#send(() => this.standIn.command(this.organiser, this.channel, `booty ${name}`, options));
  }

  /** Taps, and gives the person's latest private message once it has changed, or else nothing. */
  async #tap(user, message, id) {
    return id && this.#reaction(user, () => this.standIn.click(user, message, id));
  }

  async #reaction(user, interact) {
    const { life } = this.botStatus;
    const shown = () => this.#ownMessage(user);
    const before = shown();
    const hasChanged = () => shown()?.id !== before?.id || shown()?.edits !== before?.edits;
    if (!(await this.#send(interact))) return undefined;
    for (let i = 0; i < 40 && !hasChanged() && this.botStatus.life === life; i++) await pause(50);
    return hasChanged() ? shown() : undefined;
  }

  async #step() {
    const { standIn, channel, random, follower } = this;
    const board = this.#board();
    if (!board) return this.#signUp();
    if (random(10) === 0) for (let i = 0; i < 5; i++) standIn.say(pick(this.voters, random), channel);

    const arrows = idsOf(board, 'vote');
    if (arrows.length === 0) return;
    const [, matchId, version] = arrows[0].split(':');
    if (!this.follows.includes(matchId)) {
      const answer = await this.#tap(follower, board, idsOn(board).at(-1));
      if (idsOf(answer, 'unfollow').includes(`unfollow:${matchId}`)) this.follows.push(matchId);
    } else if (Number(version) > LONGEST_RUN) await this.#end();
    else await this.#vote(board, arrows, matchId, Number(version));
  }

  async #signUp() {
    const { organiser, joins } = this;
    const message = this.standIn.messages(this.channel).findLast((one) => idsOf(one, 'run-join').length > 0);
    if (!message) return this.#command('run', { start: '2h', vote: VOTE_SECONDS, length: 'short' });
    const id = idsOf(message, 'run-join')[0].split(':')[1];
    const late = this.voters.find((user) => !joins.some((join) => join.id === id && join.userId === user.id));
    if (late) {
      const answer = await this.#tap(late, message, `run-join:${id}`);
      if (answer?.content.includes('You are in! I will ping')) joins.push({ id, userId: late.id });
    } else if (!this.starts.includes(id)) {
      const question = await this.#tap(organiser, message, `run-start:${id}`);
      const answer = await this.#tap(organiser, question, idsOf(question, 'yes-run-start')[0]);
      if (answer?.content.includes('It starts as soon as')) this.starts.push(id);
    }
  }

  async #end() {
    const question = (await this.#command('end'))?.replies()[0];
    const yes = question && buttonsOf(question).find(({ label }) => label === 'Yes, end it');
    await this.#tap(this.organiser, question, yes?.custom_id);
  }

  #newBallot(arrows, matchId, version) {
    const { random, voters } = this;
    const first = random(voters.length);
    const agreed = pick(arrows, random);
    const isPlanned = version === 1 || random(2) === 0;
    const parts = [
      { arrow: pick(arrows, random), posts: random(3) === 0 },
      { arrow: agreed, posts: isPlanned },
      { arrow: agreed, backs: isPlanned },
    ].map((part, i) => ({ ...part, user: voters[(first + i) % voters.length], tries: 0, cast: null }));
    return { matchId, version, parts, waited: 0 };
  }

  async #vote(board, arrows, matchId, version) {
    if (this.#ballot?.matchId !== matchId || this.#ballot.version !== version)
      this.#ballot = this.#newBallot(arrows, matchId, version);
    const ballot = this.#ballot;
    const part = ballot.parts.find(({ cast, tries }) => !cast?.isAcknowledged && tries < MOST_TRIES);
    const plans = this.standIn.messages(this.channel).findLast(isPlans);
    if (!part || (part.backs && !plans)) {
      // The first ballot stays open for its whole time.
      if (++ballot.waited < PATIENCE || (version === 1 && !part)) return;
      ballot.waited = 0;
      for (const other of ballot.parts.slice(1))
        Object.assign(other, { posts: false, backs: false, tries: 0, cast: null });
      return;
    }

    const { user } = part;
    const note = (cast) => {
      part.cast = { matchId, version, userId: user.id, at: Date.now(), isAcknowledged: false, ...cast };
      this.casts.push(part.cast);
      this.cues.emit('voting', this.shard);
    };
    const { life } = this.botStatus;
    if (part.posts) await this.#post(user, board, note);
    else if (part.backs) {
      const [id] = idsOf(plans, 'run-back');
      note({ kind: 'back', number: Number(id.split(':')[2]) });
      await this.#tap(user, plans, id);
    } else {
      const own = this.#ownMessage(user);
      note({ kind: 'arrow', actions: [part.arrow.split(':').slice(3).join(':')] });
      await this.#tap(user, idsOf(own, 'vote').includes(part.arrow) ? own : board, part.arrow);
    }
    if (this.botStatus.life === life) part.tries++;
  }

  /** Tries out a few moves, and posts them with or without a text. */
  async #post(user, board, note) {
    const { standIn, random } = this;
    let sketch = await this.#tap(user, board, idsOf(board, 'propose')[0]);
    for (let left = 2 + random(3); left > 0 && idsOf(sketch, 'try-play').length > 0; left--)
      sketch = await this.#tap(user, sketch, pick(idsOf(sketch, 'try-play'), random));
    const [postId] = idsOf(sketch, 'try-post');
    if (!postId) return;
    const [, , version, , tried] = postId.split(':');
    const actions = tried.split(',').map((step) => step.split('_', 2).join(':'));
    const cast = { kind: 'post', version: Number(version), actions };
    if (random(2) === 0) {
      note(cast);
      return this.#tap(user, sketch, postId);
    }
    const form = await this.#send(() => standIn.click(user, sketch, idsOf(sketch, 'try-text')[0]));
    if (!form?.modal) return;
    note(cast);
    return this.#reaction(user, () => standIn.submit(user, sketch, form.modal, { text: 'Trust me' }));
  }
}
