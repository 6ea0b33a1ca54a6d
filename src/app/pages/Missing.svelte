<script lang="ts">
  import Trouble from '../Trouble.svelte';
</script>

<Trouble title="Page not found">This line has no such stop.</Trouble>
