# Saves the whole screen as a PNG file.
param([Parameter(Mandatory)][string]$Path)
$ErrorActionPreference = 'Stop'

Add-Type -AssemblyName System.Drawing, System.Windows.Forms
$screen = [Windows.Forms.SystemInformation]::VirtualScreen
$picture = [Drawing.Bitmap]::new($screen.Width, $screen.Height)
[Drawing.Graphics]::FromImage($picture).CopyFromScreen($screen.Location, [Drawing.Point]::Empty, $screen.Size)
$picture.Save((Join-Path $PWD $Path), [Drawing.Imaging.ImageFormat]::Png)
