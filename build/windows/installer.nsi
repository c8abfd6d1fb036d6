; The Windows installer. build/package defines FILES, OUTPUT, RELEASE, PUBLISHER and COPYRIGHT.
; Boards and games are in %LOCALAPPDATA%\parlor, which nothing here touches.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel admin ; for the firewall
SetCompressor /SOLID lzma
SetCompressorDictSize 40 ; in MB: more than a program, so that the second costs next to nothing

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define CLASSES "Software\Classes"
!define BOARD "Parlor.Board"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\parlor.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlor"
!define WEBVIEW2 "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

Name Parlor
OutFile "${OUTPUT}"
InstallDir "$PROGRAMFILES64\Parlor"
InstallDirRegKey HKLM "${LISTING}" InstallLocation
BrandingText "Parlor ${RELEASE}"

VIProductVersion "${RELEASE}.0"
VIAddVersionKey ProductName Parlor
VIAddVersionKey FileDescription "Parlor Setup"
VIAddVersionKey FileVersion "${RELEASE}"
VIAddVersionKey ProductVersion "${RELEASE}"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${FILES}/parlor.ico"
!define MUI_UNICON "${FILES}/parlor.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FILES}/welcome.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TEXT "This installs Parlor, and lets your guests' phones reach it through the firewall on \
  private networks.$\n$\nIf you have an earlier Parlor, your boards and games stay as they are."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open Parlor"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenParlor
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Parlor and its firewall rules. Your boards and games are kept."

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro EachProgram STEP
  !insertmacro ${STEP} "$INSTDIR\parlor.exe"
  !insertmacro ${STEP} "$INSTDIR\parlor.com"
!macroend

; Windows goes by the last extension, so to it a .cluejack.json file is JSON.
!macro EachFileType STEP
  !insertmacro ${STEP} .cluejack
  !insertmacro ${STEP} .siq
  !insertmacro ${STEP} .json
  !insertmacro ${STEP} .csv
  !insertmacro ${STEP} .tsv
  !insertmacro ${STEP} .xlsx
!macroend

; A program that is running cannot be opened for writing. It is never closed from here: a game may be under way.
!macro AwaitClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Parlor is open. Close it, and press Retry." /SD IDCANCEL IDCANCEL`
      Abort "Parlor is still open."
    ${EndIf}
  ${Loop}
!macroend

; By program rather than by name, which also clears the block that a cancelled firewall question leaves for good.
!macro CloseFirewall PROGRAM
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name=all program="${PROGRAM}"'
  Pop $0 ; it fails if there was no rule
!macroend

!macro OpenFirewall PROGRAM
  nsExec::ExecToLog '"$SYSDIR\netsh.exe" advfirewall firewall add rule name=Parlor program="${PROGRAM}" \
    dir=in action=allow protocol=TCP profile=private'
  Pop $0
  ${If} $0 != 0
    DetailPrint "The firewall took no rule. Windows will ask when Parlor first opens."
  ${EndIf}
!macroend

; This adds Parlor to "Open with", and leaves the type's own program as it is.
!macro OfferToOpen EXTENSION
  WriteRegStr HKLM "${CLASSES}\${EXTENSION}\OpenWithProgids" "${BOARD}" ""
!macroend

!macro ClaimIfFree EXTENSION
  ReadRegStr $0 HKCR "${EXTENSION}" ""
  ${If} $0 == ""
    WriteRegStr HKLM "${CLASSES}\${EXTENSION}" "" "${BOARD}"
  ${EndIf}
!macroend

!macro Release EXTENSION
  DeleteRegValue HKLM "${CLASSES}\${EXTENSION}\OpenWithProgids" "${BOARD}"
  ReadRegStr $0 HKLM "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "${BOARD}"
    DeleteRegValue HKLM "${CLASSES}\${EXTENSION}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKLM "${CLASSES}\${EXTENSION}\OpenWithProgids"
  DeleteRegKey /ifempty HKLM "${CLASSES}\${EXTENSION}"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "Parlor needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; Through Explorer, so that it runs as the user, with the user's data folder, and not as the administrator.
Function OpenParlor
  Exec '"$WINDIR\explorer.exe" "$INSTDIR\parlor.exe"'
FunctionEnd

Section Program
  !insertmacro EachProgram AwaitClosed
  SetOutPath $INSTDIR
  File "${FILES}/parlor.exe"
  File "${FILES}/parlor.com"
  File "${FILES}/licences.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKLM "${APP_PATH}" "" "$INSTDIR\parlor.exe"

  WriteRegStr HKLM "${LISTING}" DisplayName Parlor
  WriteRegStr HKLM "${LISTING}" DisplayVersion "${RELEASE}"
  WriteRegStr HKLM "${LISTING}" DisplayIcon "$INSTDIR\parlor.exe"
  WriteRegStr HKLM "${LISTING}" Publisher "${PUBLISHER}"
  WriteRegStr HKLM "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKLM "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKLM "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKLM "${LISTING}" NoModify 1
  WriteRegDWORD HKLM "${LISTING}" NoRepair 1
SectionEnd

Section "Start menu"
  SetShellVarContext all
  CreateShortcut "$SMPROGRAMS\Parlor.lnk" "$INSTDIR\parlor.exe"
  ; The system's PATH is left alone: NSIS would cut a long one short.
  CreateShortcut "$SMPROGRAMS\Parlor command prompt.lnk" "$SYSDIR\cmd.exe" \
    '/k path $INSTDIR;%PATH%& cd /d "%USERPROFILE%"& parlor --help'
SectionEnd

Section "File types"
  WriteRegStr HKLM "${CLASSES}\${BOARD}" "" "Quiz board"
  WriteRegStr HKLM "${CLASSES}\${BOARD}\DefaultIcon" "" "$INSTDIR\parlor.exe,0"
  WriteRegStr HKLM "${CLASSES}\${BOARD}\shell\open\command" "" '"$INSTDIR\parlor.exe" "%1"'
  !insertmacro EachFileType OfferToOpen
  !insertmacro ClaimIfFree .cluejack
  !insertmacro ClaimIfFree .siq
  !insertmacro AnnounceFileTypes
SectionEnd

Section Firewall
  !insertmacro EachProgram CloseFirewall
  !insertmacro EachProgram OpenFirewall
SectionEnd

; The window's web view. Windows 11 has it, and so has most of Windows 10.
Section WebView2
  ReadRegStr $0 HKLM "Software\WOW6432Node\${WEBVIEW2}" pv
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    DetailPrint "Downloading Microsoft Edge WebView2, which draws Parlor's window"
    InitPluginsDir
    File "/oname=$PLUGINSDIR\MicrosoftEdgeWebview2Setup.exe" "${FILES}/webview2.exe"
    ClearErrors
    ExecWait '"$PLUGINSDIR\MicrosoftEdgeWebview2Setup.exe" /silent /install' $0
    ${If} ${Errors}
    ${OrIf} $0 != 0
      MessageBox MB_ICONEXCLAMATION "Parlor's window needs Microsoft Edge WebView2, which could not be installed. \
        Connect to the internet before you first open Parlor, and it will offer to try again." /SD IDOK
    ${EndIf}
  ${EndIf}
SectionEnd

Section Uninstall
  !insertmacro EachProgram AwaitClosed
  !insertmacro EachProgram CloseFirewall
  !insertmacro EachFileType Release
  DeleteRegKey HKLM "${CLASSES}\${BOARD}"
  !insertmacro AnnounceFileTypes

  SetShellVarContext all
  Delete "$SMPROGRAMS\Parlor.lnk"
  Delete "$SMPROGRAMS\Parlor command prompt.lnk"
  Delete "$INSTDIR\parlor.exe"
  Delete "$INSTDIR\parlor.com"
  Delete "$INSTDIR\licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  DeleteRegKey HKLM "${APP_PATH}"
  DeleteRegKey HKLM "${LISTING}"
SectionEnd
