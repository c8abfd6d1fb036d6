// Winres gives Windows programs Parlor's icon, version and manifest, and writes the installer's pictures.
// build/package runs it from the root of the project.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"image"
	"image/color"
	"log"
	"os"
	"path/filepath"

	"github.com/disintegration/imaging"
	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// iconID is the resource that Wails takes for the window's icon.
const iconID = winres.ID(3)

// product is what wails.json says of Parlor.
type product struct {
	CompanyName, ProductName, ProductVersion, Copyright, Comments string
}

func main() {
	pictures := flag.String("pictures", ".", "write parlor.ico and welcome.bmp to this `folder`")
	flag.Parse()
	if err := run(*pictures, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(pictures string, programs []string) error {
	config, err := os.ReadFile("wails.json")
	if err != nil {
		return err
	}
	var project struct{ Info product }
	if err := json.Unmarshal(config, &project); err != nil {
		return err
	}
	picture, err := imaging.Open("build/appicon.png")
	if err != nil {
		return err
	}
	if err := imaging.Save(welcome(picture), filepath.Join(pictures, "welcome.bmp")); err != nil {
		return err
	}
	icon, err := makeIcon(picture, filepath.Join(pictures, "parlor.ico"))
	if err != nil {
		return err
	}
	for _, program := range programs {
		if err := project.Info.stamp(program, icon); err != nil {
			return err
		}
	}
	return nil
}

// welcome is the panel beside the installer's first and last pages, at the size that NSIS gives it.
func welcome(icon image.Image) image.Image {
	ivory := color.NRGBA{R: 0xf2, G: 0xed, B: 0xe0, A: 0xff}
	panel := imaging.New(164, 314, ivory)
	return imaging.Overlay(panel, imaging.Resize(icon, 128, 0, imaging.Lanczos), image.Pt(18, 24), 1)
}

func makeIcon(picture image.Image, path string) (*winres.Icon, error) {
	icon, err := winres.NewIconFromResizedImage(picture, []int{256, 64, 48, 32, 24, 16})
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := icon.SaveICO(&file); err != nil {
		return nil, err
	}
	return icon, os.WriteFile(path, file.Bytes(), 0o644)
}

func (p product) stamp(program string, icon *winres.Icon) error {
	var resources winres.ResourceSet
	if err := resources.SetIcon(iconID, icon); err != nil {
		return err
	}
	resources.SetVersionInfo(p.versionInfo(filepath.Base(program)))
	resources.SetManifest(winres.AppManifest{
		Compatibility:       winres.Win10AndAbove,
		DPIAwareness:        winres.DPIPerMonitorV2, // a laptop and a TV are seldom at one scale
		LongPathAware:       true,
		UseCommonControlsV6: true,
	})

	bare, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	var stamped bytes.Buffer
	if err := resources.WriteToEXE(&stamped, bytes.NewReader(bare)); err != nil {
		return err
	}
	return os.WriteFile(program, stamped.Bytes(), 0o755)
}

func (p product) versionInfo(fileName string) (info version.Info) {
	for key, value := range map[string]string{
		version.ProductName:      p.ProductName,
		version.FileDescription:  p.ProductName, // the name in "Open with", and in the firewall's questions
		version.CompanyName:      p.CompanyName,
		version.LegalCopyright:   p.Copyright,
		version.Comments:         p.Comments,
		version.OriginalFilename: fileName,
	} {
		_ = info.Set(version.LangDefault, key, value) // It refuses only an empty key or a NUL.
	}
	info.SetProductVersion(p.ProductVersion)
	info.SetFileVersion(p.ProductVersion)
	return info
}
