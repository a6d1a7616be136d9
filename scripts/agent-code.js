// Counts the shop's code for agents: node scripts/agent-code.js [COMMIT]
// docs/shop.md has the method. Without a commit, it reads the working tree.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const FOLDER = 'examples/shop'
const [commit] = process.argv.slice(2)
const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' })

function readShop() {
  const listing = commit
    ? git('ls-tree', '-r', '--name-only', commit, FOLDER)
    : git('ls-files', '--cached', '--others', '--exclude-standard', FOLDER)
  const paths = listing.split('\n').filter((path) => /\.tsx?$/.test(path))
  const read = (path) =>
    commit ? git('show', `${commit}:${path}`) : readFileSync(ROOT + path, 'utf8')
  const present = paths.filter((path) => commit || existsSync(ROOT + path))
  return new Map(present.map((path) => [`/${path}`, read(path)]))
}

const texts = readShop()
const options = { noLib: true, types: [], jsx: ts.JsxEmit.Preserve, module: ts.ModuleKind.Preserve }
const program = ts.createProgram([...texts.keys()], options, {
  ...ts.createCompilerHost(options),
  directoryExists: () => true,
  fileExists: (path) => texts.has(path),
  getSourceFile: (path, target) => ts.createSourceFile(path, texts.get(path), target, true),
})
const checker = program.getTypeChecker()

const descendants = (node) => [node, ...node.getChildren().flatMap(descendants)]
const nodes = program.getSourceFiles().flatMap(descendants)
const importOf = (node) => ts.findAncestor(node, ts.isImportDeclaration)
const isFromSdk = (node) => importOf(node)?.moduleSpecifier.text.startsWith('@webmcp/')
const statementOf = (node) => ts.findAncestor(node, ts.isStatement)
const isTag = (node) => ts.isJsxOpeningLikeElement(node) || ts.isJsxClosingElement(node)

function symbolOf(name) {
  return ts.isShorthandPropertyAssignment(name.parent)
    ? checker.getShorthandAssignmentValueSymbol(name.parent)
    : checker.getSymbolAtLocation(name)
}

const counted = new Set(nodes.filter((node) => ts.isImportDeclaration(node) && isFromSdk(node)))
const isCounted = (node) => !!ts.findAncestor(node, (ancestor) => counted.has(ancestor))

/** For each statement that declares names, the places that use them. */
const uses = new Map()

for (const name of nodes.filter((node) => ts.isIdentifier(node) && !importOf(node))) {
  const symbol = symbolOf(name)
  const [local] = symbol?.declarations ?? []
  if (!local) continue
  // What a tag encloses is the page, which people need too.
  if (isFromSdk(local))
    counted.add(ts.findAncestor(name, (node) => isTag(node) || ts.isStatement(node)))
  const [declared] = importOf(local)
    ? (checker.getAliasedSymbol(symbol).declarations ?? [])
    : [local]
  const isMember =
    !declared || ts.findAncestor(declared, ts.isParameter) || ts.isPropertyAssignment(declared)
  const statement = !isMember && statementOf(declared)
  if (statement && !ts.findAncestor(name, (ancestor) => ancestor === statement)) {
    uses.set(statement, [...(uses.get(statement) ?? []), name])
  }
}

const rendersNothing = (statement) => statement.getText() === 'return null'
const isForAgentsAlone = (statement, names) =>
  names.every(isCounted) ||
  (ts.isFunctionDeclaration(statement) &&
    statement.body.statements.every((inner) => isCounted(inner) || rendersNothing(inner)))

for (let size; size !== counted.size;) {
  size = counted.size
  for (const [statement, names] of uses) {
    if (isForAgentsAlone(statement, names)) counted.add(statement)
  }
}

// Lines are found through tokens, which leaves out comments and blank lines.
const lines = new Map()
let tokens = 0
for (const token of nodes.filter((node) => ts.isToken(node) && isCounted(node))) {
  if (ts.findAncestor(token, ts.isJSDoc)) continue
  tokens++
  const file = token.getSourceFile()
  const { line } = file.getLineAndCharacterOfPosition(token.getStart())
  lines.set(file.fileName, (lines.get(file.fileName) ?? new Set()).add(line))
}

const print = (count, label) => console.log(`${String(count).padStart(4)}  ${label}`)
for (const path of [...lines.keys()].sort()) print(lines.get(path).size, path.slice(1))
print(
  [...lines.values()].reduce((sum, { size }) => sum + size, 0),
  `lines for agents, in ${lines.size} files`,
)
// Unlike lines, these do not depend on where the formatter wraps.
print(tokens, 'tokens')
