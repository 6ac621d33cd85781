import Lamina
import LaminaCommand
import LaminaDemos

extension Subcommand {
  private static let shells = ["bash", "zsh", "fish"]

  static let completions = Subcommand(
    name: "completions", usage: shells.joined(separator: "|"), summary: "Prints a shell's completion script.",
    operands: 1...1, options: []
  ) { arguments in
    switch arguments.operands[0] {
    case "bash": print(bash)
    case "zsh": print(zsh)
    case "fish": print(fish)
    case let other: throw LaminaError("unknown shell \(other.quoted)\(suggestion(for: other, among: shells))")
    }
    return 0
  }

  /// The words that the command takes in place of files.
  private var words: [String] { name == "demo" ? Demo.all.map(\.name) : name == "completions" ? Self.shells : [] }

  private static var bash: String {
    let cases = all.map { command in
      let options = command.options.map(\.name).joined(separator: " ")
      let words = command.words.joined(separator: " ")
      return "    \(command.name)) options='\(options) --help'; words='\(words)' ;;"
    }
    let choices = all.flatMap { command in
      command.options.filter { !$0.choices.isEmpty }.map {
        "    '\(command.name) \($0.name)') words='\($0.choices.joined(separator: " "))' ;;"
      }
    }
    return """
      _lamina() {
        local current=${COMP_WORDS[COMP_CWORD]} options='--help --version' words=''
        case ${COMP_WORDS[1]} in
      \(cases.joined(separator: "\n"))
        esac
        case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]}" in
      \(choices.joined(separator: "\n"))
          *' -o' | *' --output') words='' ;;
        esac
        [[ $COMP_CWORD == 1 ]] && words='\(all.map(\.name).joined(separator: " "))'
        [[ $current == -* ]] && words=$options
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
      }
      complete -o default -F _lamina lamina
      """
  }

  private static var zsh: String {
    let cases = all.map { command in
      let options = command.options.flatMap { option in
        let value = option.value.map {
          ($0.hasPrefix("[") ? "::" : ":") + "value:"
            + (option.choices.isEmpty ? "_files" : "(\(option.choices.joined(separator: " ")))")
        }
        // Between double quotes, the shell would run what the help has in backticks.
        let help: String = option.help.map { "`$\"\\".contains($0) ? "\\\($0)" : String($0) }.joined()
        return [option.short, option.name].compactMap { $0.map { "\"*\($0)[\(help)]\(value ?? "")\"" } }
      }
      let operands = command.words.isEmpty ? "_files" : "(\(command.words.joined(separator: " ")))"
      return "    \(command.name)) _arguments \(options.joined(separator: " ")) '*:operand:\(operands)' ;;"
    }
    return """
      #compdef lamina
      if (( CURRENT == 2 )); then
        compadd -- \(all.map(\.name).joined(separator: " "))
      else
        shift words
        (( CURRENT-- ))
        case $words[1] in
      \(cases.joined(separator: "\n"))
        esac
      fi
      """
  }

  private static var fish: String {
    all.flatMap { command in
      let within = "complete -c lamina -n '__fish_seen_subcommand_from \(command.name)'"
      return ["complete -c lamina -f -n __fish_use_subcommand -a \(command.name) -d \"\(command.summary)\""]
        + (command.words.isEmpty ? [] : ["\(within) -f -a '\(command.words.joined(separator: " "))'"])
        + command.options.map { option in
          let value =
            !option.choices.isEmpty
            ? " -x -a '\(option.choices.joined(separator: " "))'" : option.value?.hasPrefix("[") == false ? " -r" : ""
          let short = option.short.map { " -s \($0.dropFirst())" } ?? ""
          return "\(within)\(short) -l \(option.name.dropFirst(2))\(value) -d \"\(option.help)\""
        }
    }.joined(separator: "\n")
  }
}
