export { FieldError } from '@webmcp/core'
