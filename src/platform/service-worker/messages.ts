// What the page and the service worker say to each other.

/** Release 1's pages send `SKIP_WAITING` too, so it keeps its name. */
export interface Order {
  type: 'CHECK_FILES' | 'SKIP_WAITING';
}

export interface Report {
  type: 'FILES';
  /** Whether every file of this worker's version is stored. */
  whole: boolean;
  /** The id in that version's index.html. */
  build: string;
}
