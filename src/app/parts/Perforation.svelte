<!-- The line where a ticket would be torn, with a notch at each end. -->
<div aria-hidden="true"></div>

<style>
  div {
    position: relative;
    border-block-start: 2px dashed var(--edge);
  }
  div::before,
  div::after {
    content: '';
    position: absolute;
    inset-block-start: -10px;
    inline-size: 9px;
    block-size: 18px;
    background: var(--notch, var(--paper));
  }
  div::before {
    inset-inline-start: 0;
    border-start-end-radius: var(--radius-full);
    border-end-end-radius: var(--radius-full);
  }
  div::after {
    inset-inline-end: 0;
    border-start-start-radius: var(--radius-full);
    border-end-start-radius: var(--radius-full);
  }
</style>
