// For an example that has no code for the demo: `?inspector` in its address mounts the inspector.
if (new URLSearchParams(location.search).has('inspector')) {
  void import('@webmcp/devtools').then(({ mountInspector }) => mountInspector({ open: false }))
}
