/** Limits a search by the number of boards evaluated rather than by time, so that its result is repeatable. */
export interface SearchBudget {
  readonly limit: number;
  spent: number;
}
