; Installs for the current user, so it needs no administrator. package.sh defines the version and FILES.

; Debian's NSIS can make a 64-bit installer, which also runs where 32-bit programs don't, as in plain Wine.
!if /FileExists "${NSISDIR}/Stubs/lzma-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\twenty48"
!define APP_PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\twenty48.exe"
!define REPLAY_TYPE "twenty48.replay"

Name "twenty48"
OutFile "installer.exe"
InstallDir "$LOCALAPPDATA\Programs\twenty48"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "twenty48 ${VERSION}"
; Skipping the program, as when it is still running, would leave half of an installation.
AllowSkipFiles off

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey "ProductName" "twenty48"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "twenty48 installer"
VIAddVersionKey "LegalCopyright" "MIT licence"

!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\twenty48.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "twenty48 will be removed. Your games, records and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIf} ${IsNativeIA32}
    MessageBox MB_ICONSTOP "twenty48 needs 64-bit Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  SetOutPath "$INSTDIR"
  File "${FILES}\twenty48.exe"
  File "${FILES}\twenty48.com"
  File "${FILES}\LICENSE.txt"
  File "${FILES}\THIRD-PARTY-LICENSES.txt"
  SetOutPath "$INSTDIR\examples"
  File "${FILES}\examples\rules.py"
  File "${FILES}\examples\simple.py"
  File "${FILES}\examples\expectimax.py"
  ; The shortcut starts the program in the last of these folders.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\twenty48.lnk" "$INSTDIR\twenty48.exe"
  WriteRegStr HKCU "${APP_PATH_KEY}" "" "$INSTDIR\twenty48.exe"

  WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}" "" "2048 replay"
  WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\DefaultIcon" "" "$INSTDIR\twenty48.exe,0"
  WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\shell\open\command" "" '"$INSTDIR\twenty48.exe" "%1"'
  WriteRegStr HKCU "Software\Classes\.vrs\OpenWithProgids" "${REPLAY_TYPE}" ""
  ; If another program has the extension, it keeps it, and we appear under "Open with".
  ReadRegStr $0 HKCR ".vrs" ""
  ${If} $0 == ""
    WriteRegStr HKCU "Software\Classes\.vrs" "" "${REPLAY_TYPE}"
  ${EndIf}
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "twenty48"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\twenty48.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The twenty48 authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

; Removes only what was installed, by name, so the player's data survives wherever it is.
Section "Uninstall"
  Delete "$INSTDIR\twenty48.exe"
  ${If} ${FileExists} "$INSTDIR\twenty48.exe"
    MessageBox MB_ICONSTOP "Close twenty48, then uninstall it again." /SD IDOK
    Abort
  ${EndIf}
  Delete "$INSTDIR\twenty48.com"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-LICENSES.txt"
  Delete "$INSTDIR\examples\rules.py"
  Delete "$INSTDIR\examples\simple.py"
  Delete "$INSTDIR\examples\expectimax.py"
  ; Python leaves this behind when an example imports the rules.
  RMDir /r "$INSTDIR\examples\__pycache__"
  RMDir "$INSTDIR\examples"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\twenty48.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.vrs" ""
  ${If} $0 == "${REPLAY_TYPE}"
    DeleteRegValue HKCU "Software\Classes\.vrs" ""
  ${EndIf}
  DeleteRegValue HKCU "Software\Classes\.vrs\OpenWithProgids" "${REPLAY_TYPE}"
  DeleteRegKey /ifempty HKCU "Software\Classes\.vrs\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "Software\Classes\.vrs"
  DeleteRegKey HKCU "Software\Classes\${REPLAY_TYPE}"
  DeleteRegKey HKCU "${APP_PATH_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
