// Imports the modules that its arguments name, and prints the timers and globals that they made.

// What the peers do on import is theirs.
const PEERS = [
  'ai',
  'react',
  'react-dom',
  'react-hook-form',
  'svelte',
  'svelte/legacy',
  'vee-validate',
  'vue',
]
for (const peer of PEERS) await import(peer)

const effects = []
const globals = new Set(Reflect.ownKeys(globalThis))
for (const name of ['setTimeout', 'setInterval', 'setImmediate']) {
  globalThis[name] = () => effects.push(name)
}
for (const module of process.argv.slice(2)) await import(module)
effects.push(
  ...Reflect.ownKeys(globalThis)
    .filter((key) => !globals.has(key))
    .map(String),
)
console.log(JSON.stringify(effects))
