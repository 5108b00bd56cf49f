@echo off
rem Starts Tideline. In a checkout, it builds it first if it is missing or older than its sources.
setlocal
set "TIDELINE_ROOT=%~dp0"
set "parts=%TIDELINE_ROOT%cli\src\launcher"
set "app=%TIDELINE_ROOT%target\app"

if exist "%TIDELINE_ROOT%tideline.jar" (set "parts=%TIDELINE_ROOT%." & set "app=%TIDELINE_ROOT%.")

set "java=%TIDELINE_ROOT%..\runtime\bin\java.exe"
if exist "%TIDELINE_ROOT%tideline.jar" if exist "%java%" goto start
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%java%" goto noJava) else (where /q java || goto noJava)

if exist "%TIDELINE_ROOT%tideline.jar" goto start
call :isBuilt && goto start
where /q mvn || (call :say noMaven & exit /b 1)
if not exist "%TIDELINE_ROOT%target" mkdir "%TIDELINE_ROOT%target" 2>nul || (call :say readOnly & exit /b 1)

rem Only one process can hold the lock file open, and Windows lets go of it even after a crash.
set "told="
:lock
set "locked="
8>&2 2>nul (9>"%TIDELINE_ROOT%target\launcher.lock" (set "locked=yes" & call :build 2>&8))
if defined locked goto built
if not defined told call :say waiting
set "told=yes"
powershell -NoProfile -Command "Start-Sleep 1"
goto lock

:built
if defined failed (call :say buildFailed & exit /b 1)

:start
"%java%" "@%parts%\java.options" %TIDELINE_JAVA_OPTIONS% -jar "%app%\tideline.jar" %*
exit /b %errorlevel%

:noJava
call :say noJava
exit /b 1

:build
set "failed="
call :isBuilt && exit /b 0
call :say building
set "failed=yes"
echo started>"%TIDELINE_ROOT%target\started"
pushd "%TIDELINE_ROOT%"
call mvn --batch-mode --quiet -Dquick -DwithoutFlink -Dmaven.test.skip -Plauncher clean package 1>&2 <nul || (popd & exit /b 1)
popd
if exist "%app%" rmdir /s /q "%app%"
if exist "%app%" exit /b 1
move "%TIDELINE_ROOT%cli\target\launcher\app" "%app%" >nul || exit /b 1
move "%TIDELINE_ROOT%target\started" "%app%\built" >nul || exit /b 1
set "failed="
exit /b 0

:isBuilt
if not exist "%app%\built" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TIDELINE_ROOT; $built = (Get-Item target\app\built).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); exit [int](@($sources | Where-Object LastWriteTime -gt $built).Count -gt 0)" <nul
exit /b %errorlevel%

:say
for /f "usebackq tokens=1,* delims==" %%a in ("%parts%\messages.properties") do if "%%a"=="%~1" echo %%b 1>&2
exit /b 0
