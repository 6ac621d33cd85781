import Foundation
import LaminaTime
import Testing

@MainActor struct TakingOverTests {
  private static func rolls() -> [String] {
    [
      "\(Int.random(in: 0...Int.max))", "\(UUID())", NSUUID().uuidString, "\(drand48())",
      "\(Array(0..<20).shuffled())",
    ]
  }

  @Test func eachClockRollsTheSameDiceAndLeavesTheSystemsAlone() {
    let rolls = PictureClock().takingOver(Self.rolls)
    #expect(PictureClock().takingOver(Self.rolls) == rolls)
    #expect(zip(Self.rolls(), Self.rolls()).allSatisfy { $0 != $1 })

    let clock = PictureClock()
    #expect(clock.takingOver(Self.rolls) == rolls)
    #expect(zip(clock.takingOver(Self.rolls), rolls).allSatisfy { $0 != $1 })
  }

  @Test func drand48IsTheCLibrarys() {
    var state: [UInt16] = [0x330E, 7, 0]
    let found = PictureClock().takingOver {
      srand48(7)
      return [drand48(), drand48()]
    }
    #expect(found == [erand48(&state), erand48(&state)])
  }

  @Test func setsHaveOneOrderInEveryProcess() {
    // Without a fixed seed, each set has its own.
    let sets = (0..<10).map { _ in Set(0..<50) }
    #expect(sets.allSatisfy { Array($0) == Array(sets[0]) })
  }

  @Test func allClocksTellThePicturesTime() throws {
    let clock = PictureClock()
    let (instant, uptime) = clock.takingOver { (ContinuousClock.now, DispatchTime.now()) }
    try clock.advance(to: 90) { false }
    clock.takingOver {
      #expect(Date() == PictureClock.startDate + 90)
      #expect(ContinuousClock.now - instant == .seconds(90))
      #expect(DispatchTime.now() == uptime + 90)
    }
    #expect(Date() > PictureClock.startDate + 86400)
  }

  @Test func clocksNestAndKeepTheirOwnWork() throws {
    let outer = PictureClock()
    let inner = PictureClock()
    let diary = Diary()
    try outer.takingOver {
      DispatchQueue.main.async { diary.note("outer") }
      try inner.takingOver {
        DispatchQueue.global().async { diary.note("inner") }
        #expect(inner.isInCharge && !outer.isInCharge)
        try inner.advance(to: 1) { false }
      }
      #expect(outer.takingOver { outer.isInCharge })
      #expect(outer.isInCharge)
    }
    #expect(diary.entries == ["inner"] && !outer.isInCharge)
    try outer.advance(to: 0) { false }
    #expect(diary.entries == ["inner", "outer"])
  }

  @Test func otherThreadsKeepTheSystemAndMayEndAWait() throws {
    let asked = DispatchSemaphore(value: 0)
    let answered = DispatchSemaphore(value: 0)
    let date = Shared(Date.distantPast)
    let diary = Diary()
    DispatchQueue.main.async { diary.note("another test's job") }
    Thread.detachNewThread {
      asked.wait()
      date.value = Date()
      answered.signal()
    }
    let clock = PictureClock(patience: 600)
    clock.takingOver {
      asked.signal()
      answered.wait()
    }
    try clock.advance(to: 1) { false }
    #expect(date.value > PictureClock.startDate + 86400)
    #expect(diary.entries.isEmpty)
  }
}
