import LaminaCommand

runProgram(Subcommand.run)
