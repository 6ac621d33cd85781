import LaminaCommand

runProgram(Command.run)
