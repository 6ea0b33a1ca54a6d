<script lang="ts">
  import Sample from './Sample.svelte';
</script>

<Sample cells="4182693007528411963574028" marked={[6, 9]} columns={5} />
