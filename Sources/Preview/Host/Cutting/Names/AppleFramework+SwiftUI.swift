extension AppleFramework {
  static let swiftUI = AppleFramework(
    "SwiftUI",
    names: """
      AXChartDescriptor AXChartDescriptorRepresentable AccessibilityAttachmentModifier AccessibilityCustomContentKey
      AccessibilityDirectTouchOptions AccessibilityFocusState AccessibilityLabeledPairRole AccessibilityRotorContent
      AccessibilityRotorContentBuilder AccessibilityRotorEntry AccessibilitySystemRotor AccessibilityTechnologies
      AccessibilityTextContentType AccessibilityZoomGestureAction AnimationContext AnimationState AnimationStateKey
      AsymmetricTransition AttributedTextSelection AutomaticControlGroupStyle AutomaticDisclosureGroupStyle
      AutomaticFormStyle AutomaticLabeledContentStyle AutomaticNavigationSplitViewStyle AutomaticTableStyle
      AutomaticTextEditorStyle BackgroundProminence BackgroundTask BadgeProminence BalancedNavigationSplitViewStyle
      BlurReplaceTransition BorderlessButtonMenuStyle ButtonMenuStyle CodableRepresentation ColorMatrix ColumnsFormStyle
      CommandGroup CommandGroupPlacement CommandMenu Commands CommandsBuilder CompactMenuControlGroupStyle
      ConcentricRectangle ContainerBackgroundPlacement ContainerValueKey ContainerValues ContextMenu ControlGroupStyle
      ControlGroupStyleConfiguration CustomAnimation CustomPresentationDetent CustomizableToolbarContent
      DataRepresentation DatePickerStyleConfiguration DefaultDateProgressLabel DefaultFocusEvaluationPriority
      DefaultGroupBoxStyle DefaultMenuStyle DefaultShareLinkLabel DefaultToolbarItem DialogSeverity
      DisabledTextSelectability DisclosureGroupStyle DisclosureGroupStyleConfiguration DisclosureTableRow
      DismissBehavior DismissWindowAction DocumentConfiguration DocumentGroup DropDelegate DropInfo DropOperation
      DropProposal DynamicTableRowContent EditableCollectionContent EmptyCommands EmptyTableRowContent
      EmptyWidgetConfiguration EnabledTextSelectability EnvironmentalModifier EquatableView EventModifiers FetchRequest
      FetchedResults FileDialogBrowserOptions FileDocument FileDocumentConfiguration FileDocumentReadConfiguration
      FileDocumentWriteConfiguration FileRepresentation FillShapeView FocusInteractions FocusedBinding FocusedObject
      FocusedValue FocusedValueKey FocusedValues FormStyleConfiguration GestureStateGesture GroupedFormStyle
      HierarchicalShapeStyleModifier HoverPhase IdentityTransition IndexViewStyle IndexedIdentifierCollection
      InsetTableStyle InspectorCommands ItemProviderTableRowModifier KeyEquivalent KeyPress KeyboardShortcut
      LabeledContentStyle LabeledContentStyleConfiguration LabeledControlGroupContent LabeledToolbarItemGroupContent
      LayoutDirectionBehavior LegibilityWeight LimitedAvailabilityConfiguration ListItemTint MenuActionDismissBehavior
      MenuControlGroupStyle MenuStyle MenuStyleConfiguration MoveTransition MultiDatePicker NavigationControlGroupStyle
      NavigationSplitViewColumn NavigationSplitViewStyleConfiguration OffsetTransition OnInsertTableRowModifier
      OpacityTransition OpenWindowAction OutlineGroup OutlineSubgroupChildren PagingScrollTargetBehavior
      PaletteControlGroupStyle PaletteSelectionEffect PasteButton PlainTextEditorStyle PreferredColorSchemeKey
      PresentationContentInteraction PresentationSizing PresentedWindowContent PreviewContext PreviewContextKey
      PreviewPlatform ProminentDetailNavigationSplitViewStyle ProxyRepresentation PushTransition ReceivedTransferredFile
      ReferenceFileDocument ReferenceFileDocumentConfiguration RefreshAction RenameAction RenameButton ScaleTransition
      ScenePadding ScrollEdgeEffectStyle ScrollGeometry ScrollPhase ScrollPosition ScrollTargetBehaviorContext
      SearchPresentationToolbarBehavior SearchScopeActivation SearchSuggestionsPlacement SearchUnavailableContent
      SectionConfiguration SectionedFetchRequest SectionedFetchResults SentTransferredFile Shader ShaderFunction
      ShaderLibrary ShapeRole ShapeView SidebarCommands SidebarRowSize SlideTransition SliderTick SpatialEventGesture
      SpringLoadingBehavior StrokeBorderShapeView StrokeShapeView SubscriptionView Subview SubviewsCollection
      SymbolEffectTransition TabBarMinimizeBehavior TabContent TabPlacement TabSection TabViewCustomization Table
      TableColumn TableColumnAlignment TableColumnBuilder TableColumnContent TableColumnCustomization
      TableColumnCustomizationBehavior TableColumnForEach TableForEachContent TableHeaderRowContent
      TableOutlineGroupContent TableRow TableRowBuilder TableRowContent TableStyle TableStyleConfiguration TextAttribute
      TextEditingCommands TextEditorStyle TextEditorStyleConfiguration TextFormattingCommands
      TextInputDictationActivation TextInputDictationBehavior TextRenderer TextSelection ToolbarCommands
      ToolbarCustomizationBehavior ToolbarCustomizationOptions ToolbarDefaultItemKind ToolbarRole ToolbarSpacer
      ToolbarTitleMenu TransferRepresentation Transferable TransitionProperties TupleTableColumnContent
      TupleTableRowContent TypesettingLanguage UIGestureRecognizerRepresentable UIHostingConfiguration
      UIHostingControllerSizingOptions UITraitBridgedEnvironmentKey ViewAlignedScrollTargetBehavior Widget WidgetBundle
      WidgetBundleBuilder WidgetConfiguration WindowBackgroundShapeStyle WindowResizability WindowVisibilityToggle
      """,
    modifiers: """
      _printChanges _same _without accentColor accessibility accessibilityAction accessibilityActions
      accessibilityActivationPoint accessibilityAddTraits accessibilityAdjustableAction accessibilityChartDescriptor
      accessibilityChildren accessibilityCustomContent accessibilityDefaultFocus accessibilityDirectTouch
      accessibilityElement accessibilityFocused accessibilityHeading accessibilityHidden accessibilityHint
      accessibilityIdentifier accessibilityIgnoresInvertColors accessibilityInputLabels accessibilityLabel
      accessibilityLabeledPair accessibilityLinkedGroup accessibilityRemoveTraits accessibilityRepresentation
      accessibilityRespondsToUserInteraction accessibilityRotor accessibilityRotorEntry accessibilityScrollAction
      accessibilityShowsLargeContentViewer accessibilitySortPriority accessibilityTextContentType accessibilityValue
      accessibilityZoomAction actionSheet alert alignmentGuide allowedDynamicRange allowsHitTesting allowsTightening
      anchorPreference animation aspectRatio autocapitalization autocorrectionDisabled background
      backgroundExtensionEffect backgroundPreferenceValue backgroundStyle badge badgeProminence baselineOffset blendMode
      blur bold border brightness buttonBorderShape buttonRepeatBehavior buttonSizing buttonStyle clipShape clipped
      colorEffect colorInvert colorMultiply colorScheme compositingGroup confirmationDialog containerBackground
      containerCornerOffset containerRelativeFrame containerShape containerValue contentMargins contentShape
      contentTransition contextMenu contrast controlGroupStyle controlSize coordinateSpace cornerRadius datePickerStyle
      defaultAdaptableTabBarPlacement defaultAppStorage defaultFocus defaultHoverEffect defaultScrollAnchor
      defersSystemGestures deleteDisabled dialogIcon dialogSuppressionToggle disableAutocorrection disabled
      disclosureGroupStyle distortionEffect doubleSided draggable drawingGroup dropDestination dynamicTypeSize
      edgesIgnoringSafeArea environment environmentObject equatable extruded fileDialogBrowserOptions
      fileDialogConfirmationLabel fileDialogCustomizationID fileDialogDefaultDirectory
      fileDialogImportsUnresolvedAliases fileDialogMessage fileDialogURLEnabled fileExporter fileExporterFilenameLabel
      fileImporter fileMover findDisabled findNavigator fixedSize flipsForRightToLeftLayoutDirection focusEffectDisabled
      focusable focused focusedObject focusedSceneObject focusedSceneValue focusedValue font fontDesign fontWeight
      fontWidth foregroundColor foregroundStyle formStyle frame fullScreenCover gaugeStyle geometryGroup gesture
      glassEffect grayscale gridCellAnchor gridCellColumns gridCellUnsizedAxes gridColumnAlignment groupBoxStyle
      handlesExternalEvents headerProminence help hidden highPriorityGesture hoverEffect hoverEffectDisabled hueRotation
      id ignoresSafeArea imageScale indexViewStyle inspector inspectorColumnWidth interactionActivityTrackingTag
      interactiveDismissDisabled invalidatableContent isometric italic itemProvider kerning keyboardShortcut
      keyboardType keyframeAnimator labelIconToTitleSpacing labelStyle labeledContentStyle labelsHidden labelsVisibility
      layerEffect layoutDirectionBehavior layoutPriority layoutValue lineHeight lineLimit lineSpacing listItemTint
      listRowBackground listRowInsets listRowSeparator listRowSeparatorTint listRowSpacing listSectionIndexVisibility
      listSectionMargins listSectionSeparator listSectionSeparatorTint listSectionSpacing listStyle luminanceToAlpha
      mask matchedGeometryEffect matchedTransitionSource material materialActiveAppearance menuActionDismissBehavior
      menuIndicator menuOrder menuStyle minimumScaleFactor mirror modifier monospaced monospacedDigit moveDisabled
      multilineTextAlignment navigationBarBackButtonHidden navigationBarHidden navigationBarItems navigationBarTitle
      navigationBarTitleDisplayMode navigationDestination navigationDocument navigationLinkIndicatorVisibility
      navigationSplitViewColumnWidth navigationSplitViewStyle navigationSubtitle navigationTitle navigationTransition
      navigationViewStyle offset onAppear onChange onContinueUserActivity onContinuousHover onDisappear onDrag onDrop
      onGeometryChange onHover onKeyPress onLongPressGesture onOpenURL onPreferenceChange onReceive
      onScrollGeometryChange onScrollPhaseChange onScrollTargetVisibilityChange onScrollVisibilityChange onSubmit
      onTapGesture opacity overlay overlayPreferenceValue padding paletteSelectionEffect persistentSystemOverlays
      phaseAnimator pickerStyle popover position preference preferredColorScheme presentationBackground
      presentationBackgroundInteraction presentationCompactAdaptation presentationContentInteraction
      presentationCornerRadius presentationDetents presentationDragIndicator presentationSizing preserve3D
      previewContext previewDevice previewDisplayName previewInterfaceOrientation previewLayout privacySensitive
      progressViewStyle projectionEffect redacted refreshable renameAction replaceDisabled rotation3DEffect
      rotationEffect safeAreaBar safeAreaInset safeAreaPadding saturation scaleEffect scaledToFill scaledToFit
      scenePadding scrollBounceBehavior scrollClipDisabled scrollContentBackground scrollDisabled
      scrollDismissesKeyboard scrollEdgeEffectHidden scrollEdgeEffectStyle scrollIndicators scrollIndicatorsFlash
      scrollInputBehavior scrollPosition scrollTargetBehavior scrollTargetLayout scrollTransition searchCompletion
      searchDictationBehavior searchFocused searchPresentationToolbarBehavior searchScopes searchSuggestions
      searchToolbarBehavior searchable sectionIndexLabel selectionDisabled sensoryFeedback shadow sheet
      simultaneousGesture sliderThumbVisibility speechAdjustedPitch speechAlwaysIncludesPunctuation
      speechAnnouncementsQueued speechSpellsOutCharacters springLoadingBehavior statusBar statusBarHidden strikethrough
      submitLabel submitScope swipeActions symbolColorRenderingMode symbolEffect symbolEffectsRemoved
      symbolRenderingMode symbolVariableValueMode symbolVariant tabBarMinimizeBehavior tabItem tabViewBottomAccessory
      tabViewCustomization tabViewSearchActivation tabViewStyle tableColumnHeaders tableStyle tag task textCase
      textContentType textEditorStyle textFieldStyle textInputAutocapitalization textRenderer textScale textSelection
      tint toggleStyle toolbar toolbarBackground toolbarBackgroundVisibility toolbarColorScheme toolbarForegroundStyle
      toolbarRole toolbarTitleDisplayMode toolbarTitleMenu toolbarVisibility tracking transaction
      transformAnchorPreference transformEffect transformEnvironment transformPreference transition truncationMode
      typeSelectEquivalent typesettingLanguage underline unredacted userActivity visualEffect writingToolsBehavior
      zIndex
      """,
    environmentValues: """
      accessibilityDifferentiateWithoutColor accessibilityDimFlashingLights accessibilityEnabled
      accessibilityInvertColors accessibilityLargeContentViewerEnabled accessibilityPlayAnimatedImages
      accessibilityQuickActionsEnabled accessibilityReduceMotion accessibilityReduceTransparency
      accessibilityShowButtonShapes accessibilitySwitchControlEnabled accessibilityVoiceOverEnabled allowedDynamicRange
      allowsTightening appearsActive autocorrectionDisabled backgroundMaterial backgroundProminence backgroundStyle
      badgeProminence buttonRepeatBehavior calendar colorScheme colorSchemeContrast contentTransition
      contentTransitionAddsDrawingGroup controlSize defaultMinListHeaderHeight defaultMinListRowHeight description
      disableAutocorrection dismiss dismissSearch dismissWindow displayScale documentConfiguration dynamicTypeSize
      editMode font fontResolutionContext headerProminence horizontalScrollBounceBehavior
      horizontalScrollIndicatorVisibility horizontalSizeClass imageScale isEnabled isFocusEffectEnabled isFocused
      isHoverEffectEnabled isLuminanceReduced isPresented isSceneCaptured isScrollEnabled isSearching keyboardShortcut
      labelsVisibility layoutDirection legibilityWeight lineLimit lineSpacing locale managedObjectContext
      menuIndicatorVisibility menuOrder minimumScaleFactor multilineTextAlignment openURL openWindow pixelLength
      presentationMode redactionReasons refresh rename scenePhase scrollDismissesKeyboardMode searchSuggestionsPlacement
      sidebarRowSize sizeCategory springLoadingBehavior supportsMultipleWindows symbolRenderingMode symbolVariants
      tabBarPlacement tabViewBottomAccessoryPlacement textCase timeZone truncationMode undoManager
      verticalScrollBounceBehavior verticalScrollIndicatorVisibility verticalSizeClass
      """,
    members: """
      Argument BackgroundColorAttribute BlurOptions Body CodableRepresentation Description Direction DynamicRange
      Entries FilterOptions GradientOptions LimitBehavior Localization MarkedValueLabel Orientation Phases ShadowOptions
      TypedPayloadError activate addAnimationCompletion allowsSelection alwaysAvailable appInfo appRefresh appSettings
      appTermination appVisibility avoidHidingContent backgroundTask boldText borderlessButton browser buildPartialBlock
      buttonBorder cancelAction capsLock causesPageTurn childForHomeIndicatorAutoHidden
      childForScreenEdgesDeferringSystemGestures childForStatusBarHidden childForStatusBarStyle codable combineExplicit
      command commands commandsRemoved commandsReplaced compactMenu concat console containerSize contentMinSize
      contentType critical customizationBehavior customizationID darkened decreased defaultAction defaultCustomization
      defaultVisibility deleteForward detail disabledCustomizationBehavior dismissBehavior displayFileExtensions
      displayedComponents dithersColor document downArrow dropEntered dropExited dropUpdated dynamicallyCall edit editor
      enumeratePackages existingFile fileSystem fileWrapper forbidden hasItemsConforming hasMotion iOS importExport
      includeHiddenFiles inlineLarge insertion invalidateTimelineContent isEditable isKeyboardKey isLocal
      isLogicallyComplete isModalInPresentation italicText itemProviders keyCommands landmarks leftArrow lightened
      lineIntersection lineSubtraction listRowSeparatorLeading listRowSeparatorTrailing lists macOS makeChartDescriptor
      makeContentView maximumDate maximumDistance messaging minSize minimumAngleDelta minimumDate minimumDistance
      minimumDuration minimumScaleDelta mirrors misspelledWords modifiers narrative navigationStack newItem nsPredicate
      nsSortDescriptors numericPad onInsert onLook onSearchPresentation onSelect onTextEntry originalTarget pageDown
      pageUp pasteboard performDrop platform preferred preferredContentSizeDidChange
      preferredScreenEdgesDeferringSystemGestures preferredStatusBarStyle preferredStatusBarUpdateAnimation
      prefersHomeIndicatorAutoHidden prefersStatusBarHidden printItem readableContentTypes removal rendersAsynchronously
      reorder reorderable requiresActivation resetOrder resizes rightArrow safeAreaRegions saveItem scrollTargetAnchor
      scrolls sectionIdentifier setTypedPayload shouldMerge showsIndicators sidebarToggle silentOnTouch sizingOptions
      snapshot sourceCode spreadsheet switchControl systemServices tableColumnBody tableRowBody tables textEditing
      textFields textFormatting tracksVelocity transferRepresentation tvOS typedPayload underlineText undoManager
      undoRedo upArrow updateChartDescriptor updateTarget updated uppercaseSmallCaps urlSession validateDrop
      verticalSpacing viewWillTransition voiceOver watchOS windowArrangement windowBackground windowResizability
      windowSize withState wordProcessing writableContentTypes
      """)
}
