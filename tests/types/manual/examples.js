// The `@example` of each export, as an editor shows it to a user of the built packages.
import ts from 'typescript'
import { ENTRY_FILES } from '../../support/exports.js'

/** What examples take from other libraries. */
const LIBRARIES = {
  core: [
    "import { Experimental_WebMCPTransport } from '@ai-sdk/mcp'",
    "import { DefaultChatTransport, generateText } from 'ai'",
  ],
  react: ["import { useActionState } from 'react'", "import { useForm } from 'react-hook-form'"],
  vue: ["import { useForm } from 'vee-validate'"],
}

/** Core also exports parts for adapters. What else an app uses of it, the adapters export again. */
const needsExample = (id, name) =>
  !id.startsWith('@webmcp/core') || /^create(?!.*Store$)/.test(name)

function toFile(framework, imports, example) {
  if (framework === 'react') return { lang: 'tsx', code: `${imports};\n${example}` }
  if (!example.startsWith('<')) return { lang: 'ts', code: `${imports}\n${example}` }
  const code =
    framework === 'vue'
      ? `<script setup lang="ts">\n${imports}\nconst isAdmin = true\n</script>\n<template>${example}</template>`
      : `<script lang="ts">\n${imports}\n</script>\n${example}`
  return { lang: framework, code }
}

/** Each as `{ id, name, lang, code }`. Throws if an export for apps has none. */
export function* examples() {
  const entries = ENTRY_FILES.filter(({ id }) => !id.includes('/lazy'))
  const program = ts.createProgram(
    entries.map((entry) => entry.types),
    { noLib: true, types: [], module: ts.ModuleKind.NodeNext },
  )
  const checker = program.getTypeChecker()

  for (const { id, types } of entries) {
    const framework = id.split('/')[1]
    const module = checker.getSymbolAtLocation(program.getSourceFile(types))
    for (const exported of checker.getExportsOfModule(module)) {
      const { name, flags } = exported
      const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
      if (!(symbol.flags & ts.SymbolFlags.Value)) continue

      const tag = symbol.getJsDocTags(checker).find((each) => each.name === 'example')
      if (tag) {
        const imports = [`import { ${name} } from '${id}'`, ...(LIBRARIES[framework] ?? [])]
        const example = ts.displayPartsToString(tag.text)
        yield { id, name, ...toFile(framework, imports.join('\n'), example) }
      } else if (needsExample(id, name)) {
        throw new Error(`${name} of ${id} has no @example.`)
      }
    }
  }
}
