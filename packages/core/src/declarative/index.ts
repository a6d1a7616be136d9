export { declarative } from './engine.js'
