extension SymbolNames {
  static let people = """
    accessibility=universal-access-circle brain,brain.filled.head.profile,brain.head.profile=ph:brain ear eye eyeglasses
    face.dashed=emoji-neutral face.smiling,smiley=emoji-smile figure.play=mdi:human-handsup
    figure,figure.arms.open=universal-access
    figure.2,figure.2.arms.open,figure.2.right.holdinghands=mdi:human-male-male
    figure.2.and.child.holdinghands=mdi:human-male-female-child figure.american.football=ph:football
    figure.and.child.holdinghands=mdi:human-male-boy figure.archery=mdi:bow-arrow figure.badminton=mdi:badminton
    figure.barre,figure.dance=mdi:human-female-dance figure.baseball,figure.softball=mdi:baseball-bat
    figure.basketball=ph:basketball figure.bowling=mdi:bowling figure.boxing=mdi:boxing-glove
    figure.child=mdi:human-child figure.cooldown,figure.flexibility,figure.pilates,figure.yoga=mdi:yoga
    figure.cricket=mdi:cricket
    figure.cross.training,figure.strengthtraining.functional,figure.strengthtraining.traditional=mdi:weight-lifter
    figure.curling=mdi:curling
    figure.dress.line.vertical.figure,figure.stand.dress.line.vertical.figure=mdi:human-male-female
    figure.equestrian.sports=mdi:horse-human figure.fencing=mdi:fencing figure.golf=mdi:golf
    figure.handball=mdi:handball figure.highintensity.intervaltraining,figure.track.and.field=mdi:run-fast
    figure.hiking=mdi:hiking figure.hockey,figure.ice.hockey=mdi:hockey-sticks
    figure.ice.skating,figure.skating=mdi:skate figure.indoor.cycle,figure.outdoor.cycle=mdi:bike
    figure.indoor.rowing,figure.outdoor.rowing,figure.rower=mdi:rowing
    figure.indoor.soccer,figure.outdoor.soccer,figure.soccer=ph:soccer-ball figure.jumprope=mdi:jump-rope
    figure.kickboxing,figure.martial.arts=mdi:karate figure.mind.and.body=mdi:meditation
    figure.mixed.cardio=mdi:human-handsup figure.open.water.swim,figure.pool.swim=mdi:swim
    figure.racquetball,figure.squash=mdi:racquetball figure.roll,figure.roll.runningpace,wheelchair=ph:wheelchair
    figure.rugby=mdi:rugby figure.run,figure.run.treadmill=mdi:run figure.sailing=mdi:sail-boat
    figure.seated.seatbelt=mdi:seatbelt figure.seated.side,figure.seated.side.left=mdi:seat-recline-normal
    figure.skateboarding=mdi:skateboarding figure.skiing.crosscountry=mdi:ski-cross-country
    figure.skiing.downhill=mdi:ski figure.snowboarding=mdi:snowboard figure.socialdance=mdi:dance-ballroom
    figure.stair.stepper,figure.stairs=mdi:stairs-up figure.stand=mdi:human-male figure.stand.dress=mdi:human-female
    figure.surfing=mdi:surfing figure.table.tennis=mdi:table-tennis figure.tennis=mdi:tennis
    figure.volleyball=ph:volleyball
    figure.walk,figure.walk.arrival,figure.walk.departure,figure.walk.motion,figure.walk.treadmill=mdi:walk
    figure.waterpolo=mdi:water-polo figure.wave=mdi:human-greeting figure.wrestling=mdi:kabaddi
    hand.draw=mdi:gesture-swipe hand.pinch=mdi:gesture-pinch hand.point.down=hand-index-thumb/r180
    hand.point.left=hand-index-thumb/r90/flip hand.point.right=hand-index-thumb/r90
    hand.point.up,hand.point.up.braille=hand-index-thumb hand.point.up.left=hand-index-thumb/r315
    hand.raised,hand.raised.fingers.spread=ph:hand hand.tap=mdi:gesture-tap hand.thumbsdown=hand-thumbs-down
    hand.thumbsup=hand-thumbs-up hand.wave=ph:hand-waving hands.and.sparkles,hands.clap,hands.sparkles=ph:hands-clapping
    hearingaid.ear,hearingdevice.ear=mdi:ear-hearing lanyardcard=person-badge mustache=mdi:mustache person
    person.2,person.and.person=people
    person.2.crop.square.stack,person.2.square.stack,person.crop.rectangle.stack=mdi:account-box-multiple
    person.2.wave.2,person.wave.2=mdi:account-voice person.3,person.3.sequence=mdi:account-group
    person.and.background.dotted,person.viewfinder=person-bounding-box person.bubble=mdi:comment-account
    person.checkmark=person-check person.crop.circle,person.crop.circle.dashed=person-circle
    person.crop.circle.fill=mdi:account-circle/fill person.crop.rectangle=ph:user-rectangle
    person.crop.square=ph:user-square person.fill.checkmark=person-fill-check person.fill.xmark=person-fill-x
    person.line.dotted.person=mdi:account-switch person.questionmark=mdi:account-question
    person.text.rectangle=person-vcard person.xmark=person-x rectangle.and.hand.point.up.left=mdi:gesture-tap-button
    rectangle.stack.person.crop=mdi:account-box-multiple shared.with.you,sharedwithyou=mdi:account-supervisor-circle
    shoeprints.fill=mdi:shoe-print sunglasses zzz=mdi:sleep
    """
}
