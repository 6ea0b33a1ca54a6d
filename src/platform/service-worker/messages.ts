// What the page and the service worker say to each other.

/** `SKIP_WAITING` is what Workbox sends, from the pages of every release. */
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
