/// Which of Bootstrap Icons stands for an SF Symbols name. Fills, enclosures, slashes and badges are derived.
package enum SymbolNames {
  package static let icons: [String: String] = {
    var icons: [String: String] = [:]
    for entry in table.split(whereSeparator: \.isWhitespace) {
      let parts = entry.split(separator: "=").map(String.init)
      for name in parts[0].split(separator: ",").map(String.init) where icons[name] == nil {
        icons[name] = parts.count > 1 ? parts[1] : name.replacing(".", with: "-")
      }
    }
    return icons
  }()

  /// Each entry is `names=icon`, or names that the icon set has too, with dashes for dots.
  private static let table = """
    airplane alarm app.badge=app-indicator applelogo,apple.logo=apple applewatch=smartwatch archivebox=archive asterisk at
    arrow.left arrow.right arrow.up arrow.down arrow.up.left arrow.up.right arrow.down.left arrow.down.right
    arrow.backward=arrow-left arrow.forward=arrow-right arrow.up.forward=arrow-up-right
    arrow.clockwise,arrow.trianglehead.clockwise,goforward=arrow-clockwise
    arrow.counterclockwise,arrow.trianglehead.counterclockwise,gobackward=arrow-counterclockwise
    arrow.2.circlepath,arrow.triangle.2.circlepath,arrow.trianglehead.2.clockwise=arrow-repeat
    arrow.up.arrow.down,arrow.up.and.down=arrow-down-up
    arrow.left.arrow.right,arrow.right.arrow.left,arrow.left.and.right=arrow-left-right
    arrow.uturn.backward,arrow.uturn.left,return=arrow-return-left
    arrow.uturn.forward,arrow.uturn.right,arrow.turn.down.right=arrow-return-right
    arrow.up.left.and.arrow.down.right=arrows-angle-expand arrow.down.right.and.arrow.up.left=arrows-angle-contract
    arrow.down.to.line=arrow-bar-down arrow.up.to.line=arrow-bar-up arrowshape.turn.up.left=reply
    arrowshape.turn.up.left.2=reply-all arrowshape.turn.up.right=forward arrowtriangle.up=caret-up
    arrowtriangle.down=caret-down arrowtriangle.left=caret-left arrowtriangle.right=caret-right
    backward=rewind backward.end=skip-start backward.end.alt=skip-backward bag balloon bandage=bandaid banknote=cash
    barcode=upc barcode.viewfinder=upc-scan basket battery.0,battery.0percent=battery
    battery.25,battery.50,battery.75,battery.25percent,battery.50percent,battery.75percent=battery-half
    battery.100,battery.100percent=battery-full battery.100.bolt=battery-charging bell bicycle binoculars
    bitcoinsign=currency-bitcoin bold=type-bold bolt=lightning-charge book book.closed=journal bookmark
    books.vertical=journals briefcase bubble,bubble.left,bubble.middle.bottom=chat-left bubble.right=chat-right
    bubble.left.and.bubble.right,text.bubble,captions.bubble=chat-left-text building building.2=buildings
    building.columns=bank bus=bus-front calendar=calendar3 camera car=car-front cart
    chart.bar,chart.bar.xaxis=bar-chart chart.pie=pie-chart chart.line.uptrend.xyaxis,chart.xyaxis.line=graph-up-arrow
    chart.line.downtrend.xyaxis=graph-down-arrow checklist=list-check checkmark=check-lg checkmark.seal=patch-check
    checkmark.shield=shield-check chevron.left chevron.right chevron.up chevron.down chevron.backward=chevron-left
    chevron.forward=chevron-right chevron.left.2=chevron-double-left chevron.right.2=chevron-double-right
    chevron.compact.up chevron.compact.down chevron.compact.left chevron.compact.right
    chevron.up.chevron.down=chevron-expand chevron.left.forwardslash.chevron.right=code-slash
    circle.lefthalf.filled,circle.lefthalf.fill=circle-half circle.dashed,circle.dotted=dash-circle-dotted
    largecircle.fill.circle,record.circle,circle.inset.filled,smallcircle.filled.circle=record-circle-fill
    clipboard,doc.on.clipboard,list.clipboard=clipboard clock clock.arrow.circlepath=clock-history
    cloud cloud.drizzle cloud.rain cloud.snow cloud.sun cloud.moon cloud.fog cloud.hail cloud.sleet
    cloud.bolt=cloud-lightning cloud.heavyrain=cloud-rain-heavy cloud.bolt.rain=cloud-lightning-rain
    cloud.sun.rain=cloud-drizzle command cpu creditcard=credit-card crop cross=plus-lg cross.case=hospital
    cube,shippingbox,cube.box=box-seam cup.and.saucer,mug=cup-hot curlybraces=braces delete.left,delete.backward=backspace
    desktopcomputer,display=display diamond,rhombus,suit.diamond=diamond dice,die.face.5=dice-5 die.face.1=dice-1
    die.face.2=dice-2 die.face.3=dice-3 die.face.4=dice-4 die.face.6=dice-6 doc,document=file-earmark
    doc.text,doc.plaintext,doc.richtext,text.document,note.text=file-earmark-text doc.on.doc,document.on.document=files
    dollarsign=currency-dollar drop=droplet ear eject ellipsis=three-dots ellipsis.bubble,ellipsis.message=chat-dots
    envelope envelope.open eraser eurosign=currency-euro exclamationmark=exclamation-lg
    exclamationmark.triangle=exclamation-triangle exclamationmark.octagon=exclamation-octagon
    exclamationmark.shield=shield-exclamation externaldrive,internaldrive=hdd eye eyedropper eyeglasses
    face.smiling,smiley=emoji-smile faceid,person.crop.square=person-bounding-box fan
    figure,figure.stand,figure.arms.open,accessibility=universal-access film flag flame=fire folder
    forward=fast-forward forward.end=skip-end forward.end.alt=skip-forward fuelpump=fuel-pump gamecontroller=controller
    gauge,speedometer=speedometer2 gear,gearshape=gear gift globe,network=globe2 globe.americas=globe-americas
    globe.europe.africa=globe-europe-africa globe.asia.australia=globe-asia-australia graduationcap=mortarboard hammer
    hand.thumbsup=hand-thumbs-up hand.thumbsdown=hand-thumbs-down hand.point.up,hand.point.up.left,hand.tap=hand-index-thumb
    hand.raised,hand.wave,hand.draw=hand-index headphones heart,suit.heart=heart heart.text.square=clipboard-heart hexagon
    hourglass=hourglass-split house hurricane icloud=cloud icloud.and.arrow.up=cloud-arrow-up
    icloud.and.arrow.down=cloud-arrow-down infinity info=info-lg ipad=tablet iphone=phone italic=type-italic key keyboard
    ladybug,ant=bug laptopcomputer=laptop leaf,tree=tree lifepreserver=life-preserver lightbulb
    line.3.horizontal,line.horizontal.3=list line.3.horizontal.decrease,line.horizontal.3.decrease=filter link=link-45deg
    list.bullet,list.dash=list-ul list.number=list-ol list.star=list-stars
    list.bullet.rectangle,list.dash.header.rectangle=card-list location,location.north=cursor lock lock.open=unlock
    lock.shield=shield-lock lungs magnifyingglass=search plus.magnifyingglass=zoom-in minus.magnifyingglass=zoom-out map
    mappin,mappin.and.ellipse=geo-alt medal,rosette=award megaphone message=chat mic,microphone=mic minus=dash-lg moon
    moon.stars mountain.2=image-alt multiply,xmark=x-lg music.note music.note.list music.quarternote.3=music-note-beamed
    newspaper nosign=slash-circle number=hash octagon paintbrush,paintbrush.pointed=brush paintpalette=palette paperclip
    paperplane=send pause=pause-fill pencil,highlighter=pencil pencil.tip=vector-pen pentagon percent person
    person.2,person.3=people person.crop.circle=person-circle person.text.rectangle,person.crop.rectangle=person-vcard
    phone=telephone photo=image photo.on.rectangle,photo.on.rectangle.angled,photo.stack=images pills=capsule pin play
    play.rectangle=play-btn plus=plus-lg plus.forwardslash.minus=plus-slash-minus power printer
    puzzlepiece,puzzlepiece.extension=puzzle qrcode=qr-code qrcode.viewfinder=qr-code-scan questionmark=question-lg
    quote.bubble=chat-quote quote.opening=quote rainbow
    rectangle.on.rectangle,rectangle.fill.on.rectangle.angled,rectangle.on.rectangle.angled,square.on.square=back
    rectangle.stack,square.stack=collection rectangle.portrait.and.arrow.right=box-arrow-right
    rectangle.3.group=columns-gap repeat repeat.1 ruler=rulers safari=compass scissors scope,target=bullseye
    seal=octagon server.rack=hdd-stack shield shuffle sidebar.left=layout-sidebar signature=pen
    slider.horizontal.3=sliders snow,snowflake=snow sparkle,sparkles=stars speaker=volume-off
    speaker.wave.1,speaker.1=volume-down speaker.wave.2,speaker.wave.3,speaker.2,speaker.3=volume-up
    square.and.arrow.up=box-arrow-up square.and.arrow.down=box-arrow-in-down square.and.pencil=pencil-square
    square.grid.2x2,rectangle.grid.2x2=grid square.grid.3x3,circle.grid.3x3=grid-3x3-gap square.grid.3x2=grid-3x2-gap
    square.stack.3d.up,square.3.layers.3d=layers star star.leadinghalf.filled,star.lefthalf.fill=star-half
    sterlingsign=currency-pound stop stopwatch,timer=stopwatch storefront=shop strikethrough=type-strikethrough
    suit.club suit.spade suitcase=briefcase sun.max=brightness-high sun.min=brightness-low sunrise sunset
    switch.2=toggles tablecells=table tag terminal text.alignleft=text-left text.aligncenter=text-center
    text.alignright=text-right text.justify=justify text.justify.left,text.justifyleft=justify-left
    textformat,textformat.size,textformat.abc=type thermometer,thermometer.medium=thermometer-half
    thermometer.sun thermometer.snowflake=thermometer-snow ticket tornado touchid=fingerprint tram=train-front trash=trash3
    tray,tray.full=inbox tray.2=inboxes tray.and.arrow.down=download tray.and.arrow.up=upload triangle trophy
    truck.box,box.truck=truck tv umbrella underline=type-underline video=camera-video viewfinder=fullscreen
    wallet.pass,wallet.bifold=wallet2 wand.and.stars,wand.and.rays,wand.and.sparkles=magic water.waves=water
    waveform,waveform.path=soundwave waveform.path.ecg=activity
    antenna.radiowaves.left.and.right,dot.radiowaves.left.and.right=broadcast wifi wind wrench
    aspectratio=aspect-ratio arrow.2.squarepath=repeat arrow.circlepath=arrow-counterclockwise circle.grid.2x2=grid
    cloud.sun.bolt=cloud-lightning eyedropper.full,eyedropper.halffull=eyedropper
    hourglass.tophalf.filled=hourglass-top hourglass.bottomhalf.filled=hourglass-bottom mail=envelope moon.zzz=moon-stars
    movieclapper=camera-reels slider.vertical.3=sliders2-vertical wifi.exclamationmark=wifi-off
    wrench.and.screwdriver=tools xmark.octagon=x-octagon yensign=currency-yen
    """
}
