import { connect } from '../view/ask.ts';

// A second copy of the board's worker, so that dealing ahead never holds up a hint.
const ask = connect();

export default (weekday: number, seed: number) => ask('stop', weekday, seed);
