extension AppleFramework {
  /// What comes with Foundation or UIKit, with no import of its own.
  static let underlying = [
    AppleFramework(
      "Foundation",
      prefixes: "CF NS URLSession kCF",
      names: """
        AsyncCharacterSequence AsyncLineSequence AsyncUnicodeScalarSequence CachedURLResponse
        CustomLocalizedStringResourceConvertible DateComponentsFormatter DateIntervalFormatter ErrorPointer
        ErrorUserInfoKey FileWrapper HTTPCookie HTTPCookieStorage InflectionConcept ListFormatter MachError
        MeasurementFormatUnitUsage MeasurementFormatter MutableURLRequest ObjectiveCConvertibleAttributedStringKey
        PersonNameComponentsFormatter PredicateCodableConfiguration PredicateCodableKeyPathProviding PresentationIntent
        RelativeDateTimeFormatter TermOfAddress URLAuthenticationChallenge URLCache URLCredential URLProtocol URLRequest
        URLResource UndoManager XMLParser XMLParserDelegate autoreleasepool
        """,
      members: """
        loadNibNamed
        AgreementArgumentAttribute AgreementConceptAttribute AsyncBytes BackgroundTaskCancelledReason ByteCount
        ComponentDisplayOption ComponentParseStrategy DataTaskPublisher Definiteness Determination EAUTH EBADARCH
        EBADEXEC EBADMACHO EBADRPC EDEVERR EFTYPE ENEEDAUTH ENOATTR ENOPOLICY ENOTSUP EPROCLIM EPROCUNAVAIL
        EPROGMISMATCH EPROGUNAVAIL EPWROFF EQFULL ERPCMISMATCH ESHLIBVERS FormattingOptions GrammaticalCase
        GrammaticalPerson HostDisplayOption InflectionAlternativeAttribute InflectionRuleAttribute
        InlinePresentationIntentAttribute IntentType InterpolationOptions KeyValueObservingPublisher LocalizationOptions
        LocalizedStringArgumentAttributes MarkdownParsingOptions MarkdownSourcePosition MarkdownSourcePositionAttribute
        MorphologyAttribute NetworkUnavailableReason PredicateEvaluate PresentationIntentAttribute Pronoun PronounType
        ReferentConceptAttribute StringCaseInsensitiveCompare StringLocalizedCompare StringLocalizedStandardContains
        TableColumn aborted activate addSuiteNamed addValue addingPercentEscapes allCustomTypes allHTTPHeaderFields
        allHeaderFields allSystemTypes allTypes allow allowKeyPath allowKeyPathsForPropertiesProvided allowPartialType
        allowType allowsCellularAccess allowsConstrainedNetworkAccess allowsExpensiveNetworkAccess alreadyInSet
        alreadyWaiting appStoreReceiptURL appendFormat assumesHTTP3Capable attribution automaticallyNotifiesObservers
        backgroundTaskCancelledReason beginActivity bookmarkData build_caseInsensitiveCompare build_localizedCompare
        build_localizedStandardContains bytes cachePolicy canLoadObject checkPromisedItemIsReachable
        coderReadCorruptError coderValueNotFoundError codesignError connectionProxyDictionary containerURL
        containerURLForSecurityApplicationGroupIdentifier curaçao currentRequest côteDIvoire dataTask dataTaskPublisher
        decodeArrayOfObjects decodeDecodable decodeDictionary decodePredicateExpression
        decodePredicateExpressionIfPresent decodeTopLevelDecodable defaultSet definiteness delegateQueue determination
        didChange directoryEntryCount disallowKeyPath disallowKeyPathsForPropertiesProvided disallowPartialType
        disallowType documentsDirectory download downloadTask downloadTaskResumeData earliestBeginDate encodeEncodable
        encodePredicateExpression encodePredicateExpressionIfPresent endActivity enumerateLinguisticTags
        estimatedTimeRemaining evictUbiquitousItem exceptionProtected executableArchitectureMismatchError
        executableLinkError executableLoadError executableNotLoadableError executableRuntimeMismatchError
        expectedContentLength failureURLPeerTrust featureUnsupportedError fileCompletedCount fileContentIdentifier
        fileIdentifier fileLockingError fileNoSuchFileError filePathErrorKey fileProtection fileReadCorruptFileError
        fileReadInapplicableStringEncodingError fileReadInvalidFileNameError fileReadNoPermissionError
        fileReadNoSuchFileError fileReadTooLargeError fileReadUnknownError fileReadUnknownStringEncodingError
        fileReadUnsupportedSchemeError fileSecurity fileTotalCount fileWriteFileExistsError
        fileWriteInapplicableStringEncodingError fileWriteInvalidFileNameError fileWriteNoPermissionError
        fileWriteOutOfSpaceError fileWriteUnknownError fileWriteUnsupportedSchemeError fileWriteVolumeReadOnlyError
        finishTasksAndInvalidate formatted formattingError getAllTasks getFileProviderServices getTasks grammaticalCase
        grammaticalPerson helpAnchorErrorKey hidesScaleName httpBody httpBodyStream httpMethod httpShouldHandleCookies
        httpShouldUsePipelining indentationLevel invalidAddress invalidArgument invalidCapability invalidHost
        invalidLedger invalidMemoryControl invalidName invalidObject invalidPolicy invalidProcessorSet invalidRight
        invalidSecurity invalidTask invalidateAndCancel isDiscretionary isLowPowerModeEnabled isMacCatalystApp
        isOperatingSystem isPrior isPurgeable isSparse isUnspecified isiOSAppOnMac keyPathsAffectingValue
        keyValueValidationError linguisticTags liquid loadObject localPort localizedDescriptionKey
        localizedFailureReasonErrorKey localizedPhrase localizedRecoveryOptionsErrorKey
        localizedRecoverySuggestionErrorKey localizedStandard localizedStringResource lockOwned lockOwnedSelf
        lockSetDestroyed lockUnstable mainDocumentURL makeState mayHaveExtendedAttributes mayShareFileContent
        memoryDataMoved memoryError memoryFailure memoryPresent memoryRestartCopy
        mountedVolumeURLsIncludingResourceValues multipathServiceType māori nameExists negotiatedTLSCipherSuite
        negotiatedTLSProtocolVersion networkUnavailableReason neutral noAccess noSpace nodeDown norwegianBokmål
        notDepressed notInSet notReceiver notSupported notWaiting notifications objectiveCValue observe oldValue
        operationTimedOut originalRequest performActivity performExpiringActivity personWeight policyLimit policyStatic
        predicateCodableKeyPaths prefersIncrementalDelivery promisedItemResourceValues pronounType pronouns
        propertyListFromStringsFileFormat propertyListReadCorruptError propertyListReadStreamError
        propertyListReadUnknownVersionError propertyListWriteInvalidError propertyListWriteStreamError protectionFailure
        protocolClasses publisher recoveryAttempterErrorKey registerObject registerUndo remotePort removeSuiteNamed
        replaceItemAtURL replacingPercentEscapes requestCachePolicy requiresDNSSECValidation resourceBytes
        resourceShortage rightExists rpcContinueOrphan rpcServerTerminated rpcTerminateOrphan réunion saintBarthélemy
        semaphoreDestroyed sessionDescription sessionSendsLaunchEvents setValue sharedContainerIdentifier
        shouldUseExtendedBackgroundIdleMode sin_len standardConfiguration startAccessingSecurityScopedResource
        startDownloadingUbiquitousItem statusCode stopAccessingSecurityScopedResource streamTask stringEncodingErrorKey
        suggestedFilename sãoToméPríncipe taskDescription taskIdentifier termsOfAddress textEncodingName thermalState
        throughput timeDuration timeoutInterval timeoutIntervalForRequest timeoutIntervalForResource trashItem
        ubiquitousFileNotUploadedDueToQuotaError ubiquitousFileUnavailableError ubiquitousItemDownloadingStatus
        ubiquitousItemIsExcludedFromSync ubiquitousItemIsShared ubiquitousSharedItemCurrentUserPermissions
        ubiquitousSharedItemCurrentUserRole ubiquitousSharedItemMostRecentEditorNameComponents
        ubiquitousSharedItemOwnerNameComponents ubiquityIdentityToken unarchivedArrayOfObjects unarchivedDictionary
        underlyingErrorKey upload uploadTask uploadTaskResumeData urlCache userActivityConnectionUnavailableError
        userActivityHandoffFailedError userActivityHandoffUserInfoTooLargeError
        userActivityRemoteApplicationTimedOutError userCancelledError userReferencesOverflow
        volumeAvailableCapacityForImportantUsage volumeAvailableCapacityForOpportunisticUsage volumeMountFromLocation
        volumeSubtype volumeSupportsAccessPermissions volumeSupportsExclusiveRenaming volumeSupportsFileCloning
        volumeSupportsImmutableFiles volumeSupportsSwapRenaming volumeTypeName waitsForConnectivity webSocketTask
        workout writeBookmarkData
        """),
    AppleFramework(
      "CoreGraphics",
      prefixes: "CG kCG"),
    AppleFramework(
      "QuartzCore",
      prefixes: "CA"),
    AppleFramework(
      "CoreText",
      prefixes: "CT kCT"),
    AppleFramework(
      "CoreImage",
      prefixes: "CI kCI"),
    AppleFramework(
      "Security",
      prefixes: "Sec errSec kSec",
      names: "OSStatus noErr"),
    AppleFramework(
      "UserNotifications",
      prefixes: "UN"),
    AppleFramework(
      "Accessibility",
      prefixes: "AX"),
    AppleFramework(
      "ObjectiveC",
      names: """
        class_getInstanceMethod method_exchangeImplementations objc_getAssociatedObject objc_setAssociatedObject
        """),
  ]
}
