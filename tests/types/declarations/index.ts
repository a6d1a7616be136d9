// Our declarations load beside webmcp-types, with the libraries' own files checked too.
import { createTool } from '@webmcp/core'
import '@webmcp/core/inspect'
import '@webmcp/devtools'
import '@webmcp/react'
import '@webmcp/testing'
import '@webmcp/vue'

const tool = { name: 'tool', description: 'A tool.', execute: () => 'done' }
void document.modelContext?.registerTool(tool)
createTool(tool)
