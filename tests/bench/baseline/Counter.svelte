<script lang="ts">
  let taps = $state(0);
</script>

<button onclick={() => taps++}>Tapped {taps} times</button>
