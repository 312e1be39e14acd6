# Installs whatever is missing, builds Rookling, and starts it. This is ./run for Windows.
#   .\run.ps1 [OPTIONS]   start the app; options go to rookling
#   .\run.ps1 test        run all tests, without a display
#   .\run.ps1 package     make the installer and the portable zip in build\packages
# Windows runs no scripts by default. Then start it so: powershell -ExecutionPolicy Bypass -File run.ps1 package
# QT_ROOT_DIR names a Qt that is already there. ROOKLING_CMAKE_ARGS adds arguments to CMake's configure step.
Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'
$InformationPreference = 'Continue'
$build = Join-Path $PSScriptRoot 'build'
$qtVersion = '6.9.3'
$task, $rest = $args

# PowerShell goes on after a program has failed, unless it is told not to.
function Invoke-Program {
    $program, $arguments = $args
    & $program @($arguments)
    if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }
}

function Install-WithWinget([string]$Id, [string[]]$Options = @()) {
    if (-not (Get-Command winget -ErrorAction SilentlyContinue)) {
        throw "$Id is missing, and there is no winget to install it with."
    }
    Write-Information "Installing with winget: $Id"
    Invoke-Program winget install --exact --id $Id --accept-source-agreements --accept-package-agreements @Options
    foreach ($scope in 'Machine', 'User') { $env:Path += ';' + [Environment]::GetEnvironmentVariable('Path', $scope) }
}

$vswhere = Join-Path ${env:ProgramFiles(x86)} 'Microsoft Visual Studio\Installer\vswhere.exe'
if (-not ((Test-Path $vswhere) -and (& $vswhere -products * -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath))) {
    Install-WithWinget Microsoft.VisualStudio.2022.BuildTools @(
        '--override', '--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended')
}
if (-not (Get-Command cmake -ErrorAction SilentlyContinue)) { Install-WithWinget Kitware.CMake }

$qt = $env:QT_ROOT_DIR
if (-not $qt) {
    $qtFolder = Join-Path $env:LOCALAPPDATA 'Qt'
    $qt = Join-Path $qtFolder "$qtVersion\msvc2022_64"
    if (-not (Test-Path (Join-Path $qt 'lib\cmake\Qt6WebSockets'))) {
        if (-not (Get-Command aqt -ErrorAction SilentlyContinue)) { Install-WithWinget miurahr.aqtinstall }
        Write-Information "Installing Qt $qtVersion in $qtFolder"
        Invoke-Program aqt install-qt windows desktop $qtVersion win64_msvc2022_64 --modules qtmultimedia qtspeech qtwebsockets --outputdir $qtFolder
    }
}
$env:Path = (Join-Path $qt 'bin') + ';' + $env:Path

$extra = @(-split "$env:ROOKLING_CMAKE_ARGS")
Invoke-Program cmake -S $PSScriptRoot -B $build --log-level=NOTICE "-DCMAKE_PREFIX_PATH=$qt" @extra

if ($task -eq 'test') {
    Invoke-Program cmake --build $build --config Release --parallel
    $env:QT_QPA_PLATFORM = 'offscreen'
    $env:QT_FORCE_STDERR_LOGGING = '1' # Without a console, Qt Test would report only to a debugger.
    & ctest --test-dir $build --build-config Release --parallel ([Environment]::ProcessorCount) --output-on-failure $rest
    exit $LASTEXITCODE
}
Invoke-Program cmake --build $build --config Release --parallel --target rookling rookling-cli
if ($task -eq 'package') {
    if (-not (Test-Path (Join-Path ${env:ProgramFiles(x86)} 'NSIS'))) { Install-WithWinget NSIS.NSIS }
    & cpack --config (Join-Path $build 'CPackConfig.cmake') -C Release
} else {
    # The pipe makes PowerShell wait for a program that has no console.
    & (Join-Path $build 'bin\Release\rookling.exe') @args | Write-Output
}
exit $LASTEXITCODE
