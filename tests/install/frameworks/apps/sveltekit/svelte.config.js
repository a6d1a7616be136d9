import adapter from '@sveltejs/adapter-node'

export default { kit: { adapter: adapter(), experimental: { remoteFunctions: true } } }
