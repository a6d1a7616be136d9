<script>
  const { attachForm, options } = $props()
</script>

<form {@attach attachForm(() => options)}>
  <input name="text" />
  <button>Send</button>
</form>
