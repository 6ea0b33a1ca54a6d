<ol>
  <li>Open this page in Safari.</li>
  <li>Tap Safari’s <b>Share</b> button.</li>
  <li>Choose <b>Add to Home Screen</b>, then <b>Add</b>.</li>
</ol>

<style>
  ol {
    padding-left: 1.5em;
    list-style: decimal;
  }
</style>
