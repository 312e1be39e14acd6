# Signs the files that are named. CERTIFICATE holds a .pfx file in Base64, and CERTIFICATE_PASSWORD its password.
Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'

$certificate = [Security.Cryptography.X509Certificates.X509Certificate2]::new(
    [Convert]::FromBase64String($env:CERTIFICATE), $env:CERTIFICATE_PASSWORD)
foreach ($file in $args) {
    $signature = Set-AuthenticodeSignature -FilePath $file -Certificate $certificate -HashAlgorithm SHA256 `
        -TimestampServer 'http://timestamp.digicert.com'
    if ($signature.Status -ne 'Valid') { throw "$file was not signed: $($signature.StatusMessage)" }
}
