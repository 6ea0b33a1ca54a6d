<script lang="ts">
  import Sample from '../board/Sample.svelte';
</script>

<Sample cells="4182693007528411963574028" routes={[{ ends: [6, 9], way: 'reading' }]} columns={5} />
